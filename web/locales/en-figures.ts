import type { Calendar } from "../domain/table/dataset.js";
import { many } from "./en-plural.js";

/** What the three figures say, and the sentences around them. */
export const figuresEn = {
  slope: "slope",
  intercept: "intercept",
  /** The examples' own axes, by their pair of column names. */
  exampleAxes: {} as Record<string, { x: string; y: string } | undefined>,
  fit: {
    title: "Which line fits best?",
    titleFan: "How much is luck?",
    titleCurve: "Which curve fits best?",
    titlePlane: "Which plane fits best?",
    titleSurface: "Which surface fits best?",
    predictions: "Predictions",
    titleSeveral: "How close are the predictions?",
    descent: (epoch: string, loss: string) => `Descent, epoch ${epoch} · loss ${loss}`,
    exact: (loss: string) => `Best fit · loss ${loss}`,
    exactShort: "Best",
    descentBrief: (loss: string) => `Descent · loss ${loss}`,
    yourLine: (loss: string) => `Your line · loss ${loss}`,
    uncentred: "uncentred R²",
    errors: (train: string, test: string) =>
      `mean squared error ${train}, on hollow test points ${test}`,
    reveal: "Reveal the best line",
    dragMe: "Drag me",
    hint: "Click to add a point · drag to move",
    pasteHint: " · paste a table anywhere",
    touchHint: "Tap to add a point · drag to move",
    leastSquares: "with squared loss",
    guessHintRobust: "Drag the line or its handles to shrink the loss",
    guessHint: "Drag the line or its handles to shrink the squares",
    keys: "Arrows move · Enter adds · N and P select · Delete removes · Esc lets go · + − zoom",
    selectionKeys: "Arrows move · Delete removes · Esc lets go",
    guessKeys: "Up and down lift your line · left and right tilt it",
    viewKeys: "N and P select a point · + − zoom · arrows pan",
    partial: (shown: number, total: number) => `Showing ${shown} of the ${many(total, "residual")}`,
    describe: (count: number, y: string, x: string) =>
      `Plot of ${y} against ${x}, ${many(count, "point")}.`,
    row: (row: number) => `Row ${row}`,
    remove: "Remove",
    influential: "influential",
    leaveOut: "Leave out",
    leaveRowsOut: (count: number) => `Leave ${count === 1 ? "it" : "them"} out`,
    putBack: "Put back",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    zoomToData: "Fit the axes to the data",
    offPlot: { above: "The descent is above the plot", below: "The descent is below the plot" },
    pulling: "pulls next",
    confidenceBand: "95% for the mean",
    predictionBand: "95% for a new point",
    actual: (name: string) => `actual ${name}`,
    predicted: "predicted",
    diagonal: "perfect",
    terms: "Coefficients",
    term: "Term",
    since: (letter: string, step: Calendar["step"], origin: string) =>
      `${letter} = ${step}s since ${origin}`,
  },
  /** As markup: see model/markup.ts. `whose` is the mark of the line that the misses are from. */
  lead: {
    space: " ",
    markNames: { squares: "square", residuals: "stick", areas: "box" },
    miss: (mark: string, whose: string) => `Each [${mark}](mark:${whose}) is a miss.`,
    dots: (whose: string) =>
      `Each [dot](mark:${whose}) is a prediction, perfect if on the diagonal.`,
    best: { line: "best line", curve: "best curve", fit: "best fit" },
    totals: {
      area: "their total area",
      length: "their total length",
    },
    qualified: (total: string, weighted: boolean, heldOut: boolean) =>
      (weighted ? total.replace("the ", "the [weighted](term:weight) ") : total) +
      (heldOut ? " at the solid points" : ""),
    aim: (best: string, total: string, penalty: boolean, scaled: boolean) =>
      `The [${best}](mark:fit) makes ${total}${penalty ? " plus a [penalty](term:penalty)" : ""}, ${scaled ? "and so " : ""}the [loss](term:loss), as small as it can be.`,
    unsettled: "The [curve](mark:fit) has the lowest [loss](term:loss) that the search found.",
    searching: "The [descent](mark:descent) seeks it step by step.",
    arrived: "The [descent](mark:descent) has reached it.",
    guess: (mark: string) =>
      `Each [${mark}](mark:guess) is a miss of [your line](mark:guess). Drag it to make the misses, and so the [loss](term:loss), as small as you can.`,
    made: "The points are the [true curve](mark:truth) plus noise.",
    fan: "Each faint line is the [best fit](mark:fit) to another sample of the [true curve](mark:truth). Their spread is the [variance](term:variance).",
    bare: "Each dot is one row of the data. No fit is drawn.",
    map: "On the map, each place is one possible fit, and the rings close in on the lowest loss.",
    showMap: "Show the map large",
    showPlot: "Show the plot large",
    tryIt: "Try it yourself →",
  },
  caption: {
    noPoints: "No points yet. Click the plot to add one, or paste two columns.",
    noPointsFixed: "There are no points to fit.",
    noCompleteRows: "No row has a value in every column that is in use.",
    onePoint: "Every line through one point fits it perfectly. Add another.",
    sameX:
      "All the points have the same x, so no slope is better than another. The fit is their mean.",
    sameY: "Every y is the same, so the fit is flat and R² has nothing to measure.",
    tooFewPoints: (points: number, terms: number) =>
      `${many(points, "point")} cannot settle ${terms} coefficients: many curves fit perfectly. This is the simplest.`,
    redundant: (terms: string) =>
      `The fit is not unique. Terms that add nothing to the others get 0: ${terms}.`,
    notConverged: "The lasso did not fully converge, so these coefficients are approximate.",
    tooFewForFormula: (points: number, parameters: number) =>
      `${many(points, "point")} cannot settle ${parameters} parameters. This is one of many curves that fit.`,
    outcomes: {
      notUnique: (names: string) =>
        `The data cannot settle ${names}: other values fit just as well. Hold one fixed, or simplify the formula.`,
      atInfinity: (names: string) =>
        `There is no best fit: it goes on improving with no limit to ${names}. Another shape may suit these data.`,
      notConverged: () => "The search did not settle, so this may not be the best fit.",
      tied: () => "A whole range of curves has the same absolute loss. This is one of them.",
    },
    incomplete: (count: number, weighted: boolean) =>
      `${many(count, "row")} left out, for lack of a value${weighted ? " or a positive weight" : ""}.`,
  },
  diagnosis: {
    converged: "Converged.",
    onItsWay: "On its way.",
    zigzagging: "Zigzagging.",
    crawling: "Crawling.",
    diverging: "Diverging.",
    hovering: "Hovering.",
    stuck: "Stuck.",
    noDescent: "No descent.",
    waiting: "The descent starts as soon as there is a point to fit.",
    guessFirst: "Make your loss as small as you can, then reveal the best line.",
    startsThere: "It starts at the lowest loss, so there is nowhere to go.",
    arrived: (epoch: string, l1: boolean) =>
      `By epoch ${epoch} it has reached the best fit, where the gradient is ${l1 ? "balanced by the penalty" : "zero"}.`,
    atCorner: (epoch: string) =>
      `By epoch ${epoch} it has closed in on the lowest loss, where no direction leads down.`,
    twin: (epoch: string) =>
      `By epoch ${epoch} it has reached another valley that is just as low: other numbers for as good a fit.`,
    asLow: (epoch: string) => `By epoch ${epoch} its loss is as low as the fit's.`,
    rescaled: " It descends in rescaled coordinates, where the valley is rounder.",
    willArrive: (epoch: string) => `It reaches the best fit by epoch ${epoch}.`,
    closeEnough: (epoch: string, gap: string) =>
      `It stops at epoch ${epoch}, ${gap} above the lowest loss, which is within the tolerance.`,
    rescued: {
      standardized: " Raw terms would crawl or miss the fit, so it descends on standardized terms.",
      orthogonal: " Raw terms would crawl or miss the fit, so it descends in an orthogonal basis.",
    },
  },
  landscape: {
    title: "Where is the loss lowest?",
    titleTerm: "loss",
    start: "Start (drag me)",
    startPlain: "Start",
    optimum: "Best fit",
    yourLine: "Your line",
    noPenalty: "No penalty",
    budget: "Same penalty",
    bestCell: "Best cell",
    across: "Term across",
    up: "Term up",
    coefficientOf: (term: string) => `${term} coefficient`,
    inBasis: { standardized: "standardized", orthogonal: "orthogonal" },
    held: (values: string) => `Held at the best fit: ${values}`,
    heldMany: (count: number) => `${count} more held at the best fit`,
    empty: "Add a point to see its landscape.",
    describe: (across: string, up: string, start: string, best: string) =>
      `The loss over ${across} and ${up}. The descent starts at ${start}. The lowest point is ${best}.`,
    describeCurve: (across: string, start: string, best: string) =>
      `The loss over ${across}. The descent starts at ${start}. The lowest point is ${best}.`,
    mapKeys: "Arrow keys move the start.",
    bowlKeys: "Arrow keys turn it.",
    bowlHint: "Drag to turn",
    height: "loss",
    aboveLowest: "loss above the lowest",
  },
  loss: {
    title: "How far above the lowest loss?",
    titlePlain: "Is the loss falling?",
    name: "Loss",
    axis: "loss",
    gap: "gap",
    lowest: "lowest",
    logGap: "Log gap",
    describePlain: (first: string, last: string, epochs: string) =>
      `The loss goes from ${first} to ${last} in ${epochs} epochs.`,
    epoch: "epoch",
    standings: "Epochs to arrive: ",
    unfinished: { epochs: "not yet", diverged: "diverged", stuck: "stuck" },
    describe: (first: string, last: string, epochs: string) =>
      `The loss above its lowest value, on a log scale: from ${first} to ${last} in ${epochs} epochs.`,
  },
};
