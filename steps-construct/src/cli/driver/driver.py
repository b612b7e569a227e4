# Feeds cases of `n m k` and n rows to the class in StepsConstruct.py, and prints a line for each.
#
#     python3 driver.py
#
# As on TopCoder, the board is a tuple, and each case gets a new object from a new run of the file,
# so globals are reset too. What the solution prints goes to standard error.

import os
import sys
import threading
import traceback
import types

PATH = os.path.join(os.path.dirname(os.path.abspath(__file__)), "StepsConstruct.py")


def construct(code, board, k):
    module = sys.modules["StepsConstruct"] = types.ModuleType("StepsConstruct")
    module.__file__ = PATH
    try:
        exec(code, module.__dict__)
    except (SystemExit, EOFError):
        pass  # The file's own test code called exit(), or tried to read input.
    return module.StepsConstruct().construct(board, k)


def fail(message):
    sys.stdout.flush()
    sys.stderr.write(message)
    sys.stderr.flush()
    os._exit(1)


def require_string(walk):
    # Python 2 has two types of string.
    if isinstance(walk, (str, type(u""))):
        return
    value = "`None`" if walk is None else "a value of type `%s`" % type(walk).__name__
    fail('hint: `construct` returned %s where it must return `""` or a walk, as a string\n' % value)


def main():
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    words = iter(sys.stdin.read().split())
    with open(PATH, "rb") as source:
        code = compile(source.read(), PATH, "exec")
    for rows in words:
        next(words)  # The number of columns.
        k = int(next(words))
        board = tuple(next(words) for _ in range(int(rows)))
        walk = construct(code, board, k)
        require_string(walk)
        answers.write(walk + "\n")
        answers.flush()


def main_or_crash():
    try:
        main()
    except BaseException:
        kind, error, calls = sys.exc_info()
        # Leave out the calls that led from the driver to the solution.
        while calls and calls.tb_frame.f_globals is globals():
            calls = calls.tb_next
        fail("".join(traceback.format_exception(kind, error, calls)))


# Use a large stack: a search may recurse once for each of 3,000 steps.
sys.setrecursionlimit(100000)
threading.stack_size(128 << 20)
thread = threading.Thread(target=main_or_crash)
thread.start()
thread.join()
