# This should print all 6 orders of A, B and C.
LETTERS = ["A", "B", "C"]
used = [False, False, False]


def arrange(order):
    if len(order) == len(LETTERS):
        print(*order)
        return
    for i in range(len(LETTERS)):
        if not used[i]:
            used[i] = True
            order.append(LETTERS[i])
            arrange(order)
            order.pop()


arrange([])
