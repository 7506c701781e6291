"""Whether some mix of trades loses nothing: a small linear programme, solved exactly."""

from math import gcd


def lossless_mix(losses: list[list[int]]) -> list[int]:
    """The columns of a mix, in amounts above zero, whose total in every row is zero or less. Empty if none.

    This is the simplex method with Bland's rule, in whole numbers. It maximises the amount of all
    columns together, up to 1.
    """
    width, height = len(losses[0]) if losses else 0, len(losses) + 1
    rows = [
        [*row, *(int(slack == number) for slack in range(height)), int(number == height - 1)]
        for number, row in enumerate([*losses, [1] * width])
    ]
    goal = [-1] * width + [0] * (height + 1)
    basis = list(range(width, width + height))
    while not goal[-1] and (column := next((c for c, gain in enumerate(goal) if gain < 0), None)) is not None:
        # Until the goal moves, only the last row has a right side above zero, so it leaves last.
        leaving = min(
            (r for r in range(height) if rows[r][column] > 0), key=lambda r: (rows[r][-1], basis[r])
        )
        basis[leaving], pivot = column, rows[leaving]
        for row in (*rows, goal):
            if row is not pivot and (factor := row[column]):
                row[:] = [own * pivot[column] - other * factor for own, other in zip(row, pivot, strict=True)]
                if (common := gcd(*row)) > 1:
                    row[:] = [number // common for number in row]
    return sorted(column for row, column in zip(rows, basis, strict=True) if column < width and row[-1])
