# This should print the 2 sets of coins that make 5.
COINS = [
    {"name": "iron", "value": 1},
    {"name": "copper", "value": 2},
    {"name": "silver", "value": 3},
    {"name": "gold", "value": 4},
]
chosen = []


def pay(i, left):
    if left == 0:
        print(*chosen)
        return
    if left < 0 or i > len(COINS):
        return
    chosen.append(COINS[i]["name"])
    pay(i + 1, left - COINS[i]["value"])
    chosen.pop()
    pay(i + 1, left)


pay(0, 5)
