"""Gymnasium and PettingZoo environments, and views and actions as numbers. It needs the extra `rl`."""

try:
    from twinscribe.rl.encoding import Encoding
    from twinscribe.rl.environment import Environment, ParallelEnvironment, env, parallel_env
    from twinscribe.rl.one_agent import GymEnvironment, gym_env
except ModuleNotFoundError as error:
    if error.name not in ("gymnasium", "numpy", "pettingzoo"):
        raise
    message = f"twinscribe.rl needs {error.name}: install twinscribe with its extra `rl`"
    raise ModuleNotFoundError(message, name=error.name) from None

__all__ = [
    "Encoding",
    "Environment",
    "GymEnvironment",
    "ParallelEnvironment",
    "env",
    "gym_env",
    "parallel_env",
]
