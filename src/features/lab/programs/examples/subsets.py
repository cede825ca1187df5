# Prints every subset of the numbers 1, 2 and 3.
ITEMS = [1, 2, 3]


def subsets(i, chosen):
    if i == len(ITEMS):
        print(chosen)
        return
    chosen.append(ITEMS[i])  # choose
    subsets(i + 1, chosen)  # explore
    chosen.pop()  # un-choose
    subsets(i + 1, chosen)


subsets(0, [])
