"""A right crucible solver, with switches for a few mistakes."""

from heapq import heappop, heappush


def search(rows, least, most, axes=(0, 1), short_end=False):
    """Gives the least loss and the cells of its route, or None and no cells."""
    goal = len(rows) - 1, len(rows[0]) - 1
    heap, done = [(0, (0, 0), axis, ()) for axis in axes], set()
    while heap:
        loss, cell, axis, route = heappop(heap)
        if cell == goal:
            return loss, route
        if (cell, axis) in done:
            continue
        done.add((cell, axis))
        for sign in 1, -1:
            (row, col), total, cells = cell, loss, route
            for length in range(1, most + 1):
                row, col = row + sign * axis, col + sign * (1 - axis)
                if not (0 <= row <= goal[0] and 0 <= col <= goal[1]):
                    break
                total, cells = total + int(rows[row][col]), cells + ((row, col),)
                if length >= least or (short_end and (row, col) == goal):
                    heappush(heap, (total, (row, col), 1 - axis, cells))
    return None, ()


def part1(rows, **mistakes):
    return search(rows, 1, 3, **mistakes)[0]


def part2(rows, **mistakes):
    return search(rows, 4, 10, **mistakes)[0]
