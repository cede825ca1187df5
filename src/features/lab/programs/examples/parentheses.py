# Prints every way to balance 3 pairs of parentheses.
N = 3


def build(text):
    if len(text) == 2 * N:
        print(text)
        return
    for mark in "()":
        limit = N if mark == "(" else text.count("(")
        if text.count(mark) < limit:
            text += mark  # choose
            build(text)  # explore
            text = text[:-1]  # un-choose


build("")
