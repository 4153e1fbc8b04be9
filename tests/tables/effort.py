"""Measures work in lines of Python run, which is the same on any machine."""

import sys


def lines_run(work):
    total = 0

    def count(frame, event, argument):
        nonlocal total
        total += 1
        return count

    earlier = sys.gettrace()
    sys.settrace(count)
    try:
        work()
    finally:
        sys.settrace(earlier)
    return total


def is_linear(work_of_size, size=100):
    """Whether four times the input takes little more than four times the work."""
    work_of_size(1)()
    return lines_run(work_of_size(4 * size)) < 4.5 * lines_run(work_of_size(size))
