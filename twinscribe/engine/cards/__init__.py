"""What cards do: their conditions, their effects, and the choices that they leave a player to make."""
