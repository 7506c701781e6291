"""From the terms of a position to its worth: a weighted sum, plus a neural network with one hidden layer."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from operator import mul
from struct import Struct
from typing import Final, TypeAlias

from twinscribe.bots.weights import Weights, between_knots

Part: TypeAlias = tuple[float, int]
"""What some terms add to the weighted sum, and to the input of every hidden unit.

The hidden units' inputs are packed into one long integer, 64 bits each, in fixed point. One multiplication
then serves all the units, which makes the network several times faster in pure Python.
"""

CEILING: Final = 6.0
"""The most that a hidden unit puts out. It keeps a pack with huge numbers from upsetting the network."""

_UNIT: Final = 1 << 16  # The fixed point of a term, and of a weight.
_ZERO: Final = 1 << 63  # Added to each input, so that a negative one borrows nothing from its neighbour.
_TOP: Final = int(CEILING * _UNIT**2)


class Network:
    """The fitted model with so many rounds left."""

    def __init__(self, weights: Weights, rounds: float) -> None:
        self._linear = {
            subject: {name: between_knots(each, rounds) for name, each in named.items()}
            for subject, named in weights.terms.items()
        }
        self._packed = _packed(weights)
        self._biases = {phase: _UNIT * each for phase, each in self._packed["phase"].items()}
        self._lists = {
            subject: ([*named.values()], [*self._packed[subject].values()])
            for subject, named in self._linear.items()
        }
        self._outputs = {
            phase: [between_knots(each, rounds) for each in units] for phase, units in weights.outputs.items()
        }
        self._size = size = len(weights.outputs["end"]) - 1  # The last output weight is a constant.
        self._zeros, self._unpack = _pack([_ZERO] * size), Struct(f"<{size}q").unpack

    def weigh(self, subject: str, terms: Sequence[float]) -> Part:
        """The part of a subject's terms, given in the order of `Weights.terms`."""
        linear, packed = self._lists[subject]
        inputs = [int(term * _UNIT) * each for term, each in zip(terms, packed, strict=True) if term]
        return sum(map(mul, linear, terms)), sum(inputs)

    def weigh_cards(self, ids: Iterable[str]) -> Part:
        """The part of some cards and layouts. One that was not fitted has none."""
        linear, packed = self._linear["ids"], self._packed["ids"]
        known = [each for each in ids if each in linear]
        return sum([linear[each] for each in known]), _UNIT * sum([packed[each] for each in known])

    def worth(self, parts: Iterable[Part], phase: str) -> float:
        """The worth of a position in a phase of the round: "sheet", "card", "dice" or "end"."""
        linear, packed = 0.0, self._biases[phase]
        for more, inputs in parts:
            linear += more
            packed += inputs
        outputs = self._outputs[phase]
        units = zip(outputs, self._inputs(packed), strict=False)
        hidden = sum([output * (each if each < _TOP else _TOP) for output, each in units if each > 0])
        return linear + hidden / _UNIT**2 + outputs[-1]

    def gains(self, before: Mapping[str, Part], after: Mapping[str, Part], phase: str) -> dict[str, float]:
        """What each subject adds to the worth between two positions of one phase. They add up exactly.

        A hidden unit's change is shared among the subjects, in proportion to how far each moved its input.
        """

        def inputs(packed: int) -> list[float]:
            return [each / _UNIT**2 for each in self._inputs(packed)]

        bias = self._biases[phase]
        start, end = (inputs(bias + sum(packed for _, packed in each.values())) for each in (before, after))
        slopes = [
            output * (min(max(new, 0), CEILING) - min(max(old, 0), CEILING)) / (new - old or 1)
            for output, old, new in zip(self._outputs[phase], start, end, strict=False)
        ]
        gains = {}
        for subject in {**before, **after}:
            (old, old_inputs), (new, new_inputs) = before.get(subject, (0, 0)), after.get(subject, (0, 0))
            gains[subject] = new - old + sum(map(mul, slopes, inputs(new_inputs - old_inputs)))
        return gains

    def _inputs(self, packed: int) -> tuple[int, ...]:
        signed = (packed + self._zeros) ^ self._zeros  # Each input, in two's complement.
        return self._unpack(signed.to_bytes(8 * self._size, "little"))


def _pack(numbers: Iterable[int]) -> int:
    return sum([number << 64 * place for place, number in enumerate(numbers)])


@lru_cache(maxsize=2)
def _packed(weights: Weights) -> dict[str, dict[str, int]]:
    return {
        subject: {name: _pack([round(each * _UNIT) for each in units]) for name, units in named.items()}
        for subject, named in weights.inputs.items()
    }


network = lru_cache(maxsize=32)(Network)
