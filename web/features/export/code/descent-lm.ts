// Levenberg–Marquardt in plain Python. It needs `gradient(w)`, and `hessian` or `hessian_at(w)`.
import { type CodeInput, penaltyOf } from "./input.js";
import { code } from "./text.js";

const bySolving = code`
def damped_step(w, hessian, damping):
    """Solves (hessian + damping * its diagonal) step = -gradient, by Gauss-Jordan elimination."""
    table = [row + [-g] for row, g in zip(hessian, gradient(w))]
    for j in range(size):
        table[j][j] = table[j][j] * (1 + damping) or 1
    for j in range(size):
        table[j] = [a / table[j][j] for a in table[j]]
        for k in range(size):
            if k != j:
                table[k] = [a - table[k][j] * b for a, b in zip(table[k], table[j])]
    return [row[-1] for row in table]`;

const bySweeps = code`
def damped_step(w, hessian, damping):
    """L1 leaves no equations to solve, so the damped problem is swept by coordinates."""
    slopes, step = gradient(w), [0] * size
    for sweep in range(10 + 100000 // size**2):
        for j in range(size):
            if own := hessian[j][j]:
                g = slopes[j] + damping * own * step[j] + dot(hessian[j], step)
                rate = 1 / (own * (1 + damping))
                moved, shrink = w[j] + step[j] - rate * g, rate * l1[j]
                step[j] = moved - max(-shrink, min(shrink, moved)) - w[j]
    return step`;

const onQuadratic = code`
step = damped_step(w, hessian, damping)  # on a quadratic, every such step lowers the loss
w = [a + b for a, b in zip(w, step)]`;

const onFormula = code`
hessian, allowed = hessian_at(w), loss_at(w) * (1 + 1e-12)
while damping < 1e20:
    trial = [a + b for a, b in zip(w, damped_step(w, hessian, damping))]
    if loss_at(trial) <= allowed:
        w = trial
        break
    damping *= 10  # a shorter step, nearer to the gradient`;

export const dampedLoop = (input: CodeInput, start: string) => code`
${penaltyOf(input).l1 ? bySweeps : bySolving}

${start}
damping = 6

for epoch in range(epochs):
    damping = max(damping / 3, 1e-40)  # a bolder step than the last
    ${input.formula ? onFormula : onQuadratic}`;
