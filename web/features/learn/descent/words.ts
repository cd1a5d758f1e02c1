// The words about the descent: its methods, playback, loss chart and diagnosis.

import type { Method } from "../../../../wasm/library/descent/methods.js";
import { translated } from "../../../locales/translated.js";

const methods: Record<Method, string> = {
  gd: "Gradient descent",
  momentum: "Momentum",
  nesterov: "Nesterov",
  adam: "Adam",
  coordinate: "Coordinate descent",
  lm: "Levenberg–Marquardt",
};

const methodsZh = {
  gd: "梯度下降",
  momentum: "动量法",
  nesterov: "Nesterov",
  adam: "Adam",
  coordinate: "坐标下降",
  lm: "Levenberg–Marquardt",
};

const en = {
  methods,
  lossScales: { sum: "Sum", mean: "Mean", "half-mean": "½ Mean" },
  bases: {
    auto: "Automatic",
    raw: "Raw terms",
    standardized: "Standardized",
    orthogonal: "Orthogonal",
  },
  playback: {
    title: "Playback",
    restart: "Restart",
    back: "Step back",
    forward: "Step forward",
    play: "Play",
    pause: "Pause",
    epoch: "Epoch",
    /** The word in `epochOf` that is a glossary term. */
    term: "Epoch",
    epochOf: (epoch: string, last: string) => ["Epoch ", epoch, ` of ${last}`],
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
    equivalentMinimum: (epoch: string) =>
      `By epoch ${epoch} it has reached another valley that is just as low: other numbers for as good a fit.`,
    asLow: (epoch: string) => `By epoch ${epoch} its loss is as low as the fit's.`,
    rescaled: " It descends in rescaled coordinates, where the valley is rounder.",
    willArrive: (epoch: string) => `It reaches the best fit by epoch ${epoch}.`,
    closeEnough: (epoch: string, gap: string) =>
      `It stops at epoch ${epoch}, ${gap} above the lowest loss, which is within the tolerance.`,
    changedBasis: {
      standardized: " Raw terms would crawl or miss the fit, so it descends on standardized terms.",
      orthogonal: " Raw terms would crawl or miss the fit, so it descends in an orthogonal basis.",
    },
  },
  loss: {
    title: "How far above the lowest loss?",
    titlePlain: "Is the loss falling?",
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
  trouble: {
    outOfEpochs: (epoch: string, gap: string) =>
      `It is still going downhill when it stops at epoch ${epoch}, ${gap} above the lowest loss.`,
    noisy: (gap: string, decays: boolean) =>
      `Its steps are noisy, but ${decays ? "the decaying rate calms them" : "downhill on the whole"}: it ends ${gap} above the lowest loss.`,
    decayed: (gap: string) =>
      `The decay has made its steps tiny while it is still ${gap} above the lowest loss.`,
    nearLimit: (limit: string) =>
      `Each step jumps across the valley, because the rate is close to the limit of ${limit}.`,
    overshoots: "It overshoots the bottom, so the loss rises at times.",
    narrowValley: (ratio: string) =>
      `The valley curves ${ratio} times more sharply across than along, so a safe step barely moves along it.`,
    aboveLimit: (rate: string, limit: string) =>
      `The rate ${rate} is above the limit of ${limit}, so each step overshoots by more than the last.`,
    tooLarge: (rate: string) =>
      `The rate ${rate} is too large for these steps, so the loss climbs.`,
    neverSettles: (onePoint: boolean) =>
      `At a fixed rate each ${onePoint ? "point" : "batch"} pulls the fit its own way, the latest hardest, so it never settles`,
    notFalling: (onePoint: boolean) =>
      `Each ${onePoint ? "point" : "batch"} pulls the fit its own way, and by the end the loss falls little if at all`,
    stopsAt: ([a, bestA]: string[], [b, bestB]: string[]) =>
      `: it ends at a = ${a}, b = ${b}, not at ${bestA} and ${bestB}`,
    fullStop: ".",
    stuck: (gap: string) =>
      `It is caught in the wrong valley, or on a plateau, and ends ${gap} above the lowest loss. A descent feels only the ground under it.`,
    crossesBottom: (gap: string) =>
      `Its steps do not shrink near the bottom, so they keep crossing it: it ends ${gap} above the lowest loss.`,
    closingIn: (epoch: string, gap: string) =>
      `It has not yet settled when it stops at epoch ${epoch}, ${gap} above the lowest loss.`,
  },
  remedies: {
    stopDecay: "Stop the decay",
    safeRate: "Use a safe rate",
    raiseRate: "Use a larger rate",
    standardize: "Standardize x",
    orthogonalize: "Use an orthogonal basis",
    addMomentum: "Add momentum",
    useCoordinate: "Use coordinate descent",
    decayRate: "Shuffle and decay the rate",
    allPoints: "Use all points",
    runLonger: "Run longer",
    persist: "Use coordinate descent, for longer",
    letDecay: "Use a rate that decays",
    lowestValley: "Start in the lowest valley",
    useLm: "Use Levenberg–Marquardt",
    rescale: "Rescale the parameters",
    usualStart: "Use the automatic start",
    startOver: "Use an automatic start and settings",
    startAfresh: "Use automatic settings",
  },
};

const zh: typeof en = {
  methods: methodsZh,
  lossScales: { sum: "总和", mean: "均值", "half-mean": "½ 均值" },
  bases: { auto: "自动", raw: "原始项", standardized: "标准化", orthogonal: "正交化" },
  playback: {
    title: "播放控制",
    restart: "重新开始",
    back: "后退一步",
    forward: "前进一步",
    play: "播放",
    pause: "暂停",
    epoch: "轮次",
    term: "轮",
    epochOf: (epoch, last) => ["第 ", epoch, ` / ${last} 轮`],
  },
  diagnosis: {
    converged: "已收敛。",
    onItsWay: "正在接近。",
    zigzagging: "来回震荡。",
    crawling: "缓慢爬行。",
    diverging: "正在发散。",
    hovering: "徘徊不定。",
    stuck: "卡住了。",
    noDescent: "无法下降。",
    waiting: "只要有一个点，下降就会开始。",
    guessFirst: "尽量把你的损失变小，再揭晓最佳直线。",
    startsThere: "起点就是损失最低处，无需移动。",
    arrived: (epoch, l1) =>
      `到第 ${epoch} 轮，它已到达最佳拟合，那里的梯度${l1 ? "被惩罚抵消" : "为零"}。`,
    atCorner: (epoch) => `到第 ${epoch} 轮，它已逼近最低损失，那里没有再往下的方向。`,
    equivalentMinimum: (epoch) =>
      `到第 ${epoch} 轮，它到达了另一个同样低的山谷：参数不同，拟合一样好。`,
    asLow: (epoch) => `到第 ${epoch} 轮，它的损失已和拟合的一样低。`,
    rescaled: "它在重新缩放的坐标中下降，那里的山谷更圆。",
    willArrive: (epoch) => `到第 ${epoch} 轮，它将到达最佳拟合。`,
    closeEnough: (epoch, gap) => `它在第 ${epoch} 轮停下，比最低损失高 ${gap}，已在容差之内。`,
    changedBasis: {
      standardized: "用原始的项会非常慢或到不了最佳拟合，所以改在标准化的项上下降。",
      orthogonal: "用原始的项会非常慢或到不了最佳拟合，所以改在正交基上下降。",
    },
  },
  loss: {
    title: "比最低损失高多少？",
    titlePlain: "损失在下降吗？",
    axis: "损失",
    gap: "差距",
    lowest: "最低",
    logGap: "对数差距",
    describePlain: (first, last, epochs) => `损失在 ${epochs} 轮内从 ${first} 变到 ${last}。`,
    standings: "到达所用轮数：",
    unfinished: { epochs: "未到达", diverged: "发散", stuck: "卡住" },
    epoch: "轮次",
    describe: (first, last, epochs) =>
      `损失高出最低值的部分（对数刻度）：${epochs} 轮内从 ${first} 变到 ${last}。`,
  },
  trouble: {
    outOfEpochs: (epoch, gap) => `第 ${epoch} 轮停下时它仍在下坡，比最低损失高 ${gap}。`,
    noisy: (gap, decays) =>
      `每一步都有噪声，但${decays ? "衰减的学习率让它渐渐平静" : "总体上在下坡"}：最后比最低损失高 ${gap}。`,
    decayed: (gap) => `衰减已让步子变得很小，而它仍比最低损失高 ${gap}。`,
    nearLimit: (limit) => `学习率接近上限 ${limit}，所以每一步都跨到了山谷对面。`,
    overshoots: "它会冲过谷底，所以损失有时上升。",
    narrowValley: (ratio) => `山谷横向的弯曲程度是纵向的 ${ratio} 倍，安全的步长在纵向几乎走不动。`,
    aboveLimit: (rate, limit) =>
      `学习率 ${rate} 超过了上限 ${limit}，所以每一步都比上一步冲得更远。`,
    tooLarge: (rate) => `学习率 ${rate} 对这种走法太大，所以损失越来越高。`,
    neverSettles: (onePoint) =>
      `学习率固定时，${onePoint ? "每个点" : "每一批点"}都把拟合往自己那边拉，越近的拉得越重，所以永远停不下来`,
    notFalling: (onePoint) =>
      `${onePoint ? "每个点" : "每一批点"}都把拟合往自己那边拉，到后来损失几乎不再下降`,
    stopsAt: ([a, bestA], [b, bestB]) => `：最后是 a = ${a}、b = ${b}，而不是 ${bestA} 和 ${bestB}`,
    fullStop: "。",
    stuck: (gap) => `它困在了错误的山谷或平台上，最后比最低损失高 ${gap}。下降只能感知脚下的坡度。`,
    crossesBottom: (gap) => `接近谷底时步子并不变小，所以总是跨过谷底：最后比最低损失高 ${gap}。`,
    closingIn: (epoch, gap) => `它在第 ${epoch} 轮停下时还没有稳定，比最低损失高 ${gap}。`,
  },
  remedies: {
    stopDecay: "取消衰减",
    safeRate: "改用安全的学习率",
    raiseRate: "改用更大的学习率",
    standardize: "将 x 标准化",
    orthogonalize: "改用正交基",
    addMomentum: "加上动量",
    useCoordinate: "改用坐标下降",
    decayRate: "打乱顺序并衰减学习率",
    allPoints: "每步用全部点",
    runLonger: "多跑几轮",
    persist: "改用坐标下降，并多跑几轮",
    letDecay: "改用逐渐衰减的学习率",
    lowestValley: "从最低的山谷出发",
    useLm: "改用 Levenberg–Marquardt",
    rescale: "重新缩放参数",
    usualStart: "改用自动起点",
    startOver: "改用自动的起点和设置",
    startAfresh: "改用自动设置",
  },
};

export const descentWords = translated({ en, zh });
