# Prints every order of the numbers 1, 2 and 3.
ITEMS = [1, 2, 3]


def permute(order):
    if len(order) == len(ITEMS):
        print(*order)
        return
    for item in ITEMS:
        if item not in order:
            order.append(item)  # choose
            permute(order)  # explore
            order.pop()  # un-choose


permute([])
