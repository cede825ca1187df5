# Prints each round trip that visits every town once.
ROADS = {
    "A": "BD",
    "B": "ACDE",
    "C": "BE",
    "D": "ABE",
    "E": "BCD",
}
path = ["A"]


def visit(town):
    if len(path) == len(ROADS):
        if "A" in ROADS[town]:
            print(*path, "A")
        return
    for other in ROADS[town]:
        if other not in path:
            path.append(other)  # choose
            visit(other)  # explore
            path.pop()  # un-choose


visit("A")
