# Prints every way to roll dice that add up to 4.
def roll(left, dice):
    if left == 0:
        print(*dice)
        return
    for face in range(1, 7):
        if face <= left:
            dice.append(face)  # choose
            roll(left - face, dice)  # explore
            dice.pop()  # un-choose


roll(4, [])
