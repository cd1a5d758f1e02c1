// The solvers that NumPy lacks. They start from `gram` and `pull`, and leave the answer in `w`.

export const elimination = `# NumPy's own solver takes only floats, so this is Gauss-Jordan elimination.
def solve(matrix, right):
    rows = np.column_stack([matrix, right])
    for k in range(len(rows)):
        pivot = rows[k] / rows[k, k]
        rows = rows - np.outer(rows[:, k], pivot)
        rows[k] = pivot
    return rows[:, -1]`;

export const coordinateDescent = `# Coordinate descent: solve for one coefficient at a time, until nothing moves.
w = np.zeros(len(pull))
for sweep in range(100_000):
    before = w.copy()
    for j in range(len(w)):
        w[j] = 0
        force = pull[j] - gram[j] @ w
        if abs(force) > l1:  # a weaker force leaves the coefficient at exactly 0
            w[j] = (force - np.sign(force) * l1) / gram[j, j]
    if np.allclose(w, before, rtol=1e-12, atol=0):
        break`;

export function activeSet(solve: string, slack: string): string {
  return `# Once the signs of the coefficients are known, the L1 penalty is linear and one solve
# finishes the job. So let terms in one at a time, the one with the strongest force first.
w, signs = np.zeros_like(pull), np.zeros_like(pull)
while True:
    force = np.where(signs == 0, pull - gram @ w, 0)
    j = np.argmax(abs(force))
    if abs(force[j]) - l1 <= l1 / ${slack}:
        break  # the penalty holds all the other terms at exactly 0
    signs[j] = 1 if force[j] > 0 else -1
    while True:
        on, goal = signs != 0, np.zeros_like(pull)
        goal[on] = ${solve}(gram[on][:, on], (pull - l1 * signs)[on])
        flips = np.flatnonzero(goal * signs < 0)
        if len(flips) == 0:
            break
        # Go only as far as the first coefficient that reaches 0, and drop its term.
        shares = w[flips] / (w - goal)[flips]
        w = w + shares.min() * (goal - w)
        signs[flips[shares.argmin()]] = 0
    w = goal`;
}
