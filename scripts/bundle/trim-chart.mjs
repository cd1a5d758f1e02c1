// Chart.js has much that web/plot/chart switches off, but which a bundler cannot drop because methods
// refer to it. This takes it out. To use one of these features, delete its lines here.
import { parseSync } from "vite";

/** For each feature that is off, the functions that nothing reaches. They are made to throw. */
const unreached = {
  animation: `Animations.configure Animations._animateOptions Animations._createAnimations
    _animationsNeedContext Animator._notify Animator._refresh Animator._update Animator.start
    Chart._resetElements Chart._updateVisibility`,
  events: `Chart._eventHandler Chart._handleEvent Chart._getActiveElements
    Chart.getElementsAtEventForMode DomPlatform.addEventListener DomPlatform.removeEventListener
    Tooltip.handleEvent Tooltip._getActiveElements PointElement.inRange PointElement.inXRange
    PointElement.inYRange Chart.bindUserEvents`,
  hover: `Chart.setActiveElements Chart.updateHoverStyle Chart._updateHoverStyles
    Chart._deactivateDatasetElements DatasetController._setStyle DatasetController._clearHoverStyle
    DatasetController._setDatasetHoverStyle DatasetController._removeDatasetHoverStyle`,
  responsive: "Chart.bindResponsiveEvents getContainerHeightFor",
  parsing: `DatasetController.parsePrimitiveData DatasetController.parseArrayData
    DatasetController.parseObjectData DatasetController.getAllParsedValues convertObjectDataToArray`,
  "stacked values":
    "applyStack DatasetController.applyStack DatasetController.updateRangeFromParsed",
  "curved, stepped and many-coloured lines": `_updateBezierControlPoints _bezierCurveTo
    _bezierInterpolation _steppedLineTo _steppedInterpolation doSplitByStyles strokePathDirect`,
  "point markers": "drawPoint Tooltip._drawColorBox",
  "fills to anything but another line": "_buildStackLine computeBoundary _createBoundaryLine",
  "edits to a dataset's array": `DatasetController._sync DatasetController._onDataPush
    DatasetController._onDataPop DatasetController._onDataShift DatasetController._onDataSplice
    DatasetController._onDataUnshift`,
  bars: "Scale.getLineWidthForValue",
  "values as text": "LinearScaleBase.getLabelForValue LogarithmicScale.getLabelForValue",
  unregistering: "Chart.unregister TypedRegistry.unregister",
  "automatic ticks": `autoSkip Scale._tickSize LinearScaleBase.getTickLimit
    LinearScale.computeTickLimit`,
};

const noTicks = "{ this.start = this.min; this.end = this.max; return []; }";

/** What is reached but has nothing to do under our options, and the body or value that it gets. */
const simplified = {
  // There is no animation.
  "Animations.constructor": "{}",
  "Animations.update": "{ Object.assign(target, values); }",
  "Animator.stop": "{}",
  "Tooltip._updateAnimationTarget": "{}",
  applyAnimationsDefaults: "{}",
  // The chart listens to no event.
  "Chart.bindEvents": "{ this.attached = true; }",
  "Chart.unbindEvents": "{}",
  "Chart._checkEventBindings": "{}",
  // No line is curved.
  "LineElement.updateControlPoints": "{}",
  // No element is ever active or hidden, and a dataset's array is replaced, never edited.
  getHoverColor: "{ return value; }",
  "Chart._deactivateHidden": "{}",
  "Chart._updateHiddenIndices": "{}",
  "Chart._getUniformDataChanges": "{}",
  listenArrayEvents: "{}",
  unlistenArrayEvents: "{}",
  // No scale is stacked.
  updateStacks: "{}",
  clearStacks: "{}",
  // The layout gives each scale its range, its size, its ticks and their labels.
  "DatasetController.getMinMax": "{ return { min: Infinity, max: -Infinity }; }",
  "Scale.getMinMax": "{ return this.getUserBounds(); }",
  "LinearScaleBase.buildTicks": noTicks,
  "LogarithmicScale.buildTicks": noTicks,
  formatters: "{}",
  "Scale.calculateLabelRotation": "{ this.labelRotation = 0; }",
  "Scale._getLabelSizes": "{ return { widest: { width: 0 } }; }",
  "Scale._computeLabelSizes": "{}",
  "Scale._calculatePadding": "{}",
  "Scale._handleMargins": "{}",
  "Scale.fit": `{
    const { left, right, top, bottom } = this._margins;
    if (this.isHorizontal()) this.width = this._length = this.chart.width - left - right;
    else this.height = this._length = this.chart.height - top - bottom;
  }`,
  "LineController.getMaxOverflow": "{ return 0; }",
  // Chart.js's faster path zigzags between vertices that share a pixel, which beads a smooth curve.
  _getSegmentMethod: "{ return pathSegment; }",
  // These decorations are not shown.
  "Scale.drawBorder": "{}",
  "Scale.drawBackground": "{}",
  "Tooltip.drawFooter": "{}",
  decorateText: "{}",
  // The plot always gives the size of its canvas.
  getContainerSize: "{ return { width, height, maxWidth: Infinity, maxHeight: Infinity }; }",
  // The tooltip has a positioner and a text of its own.
  positioners: "{}",
  "DatasetController.getLabelAndValue": "{ return {}; }",
  "Tooltip.getFooter": "{ return []; }",
};

const throwing = '{ throw new Error("Left out by scripts/bundle/trim-chart.mjs"); }';
const replacements = new Map([
  ...Object.values(unreached).flatMap((names) =>
    names.split(/\s+/).map((name) => /** @type {const} */ ([name, throwing])),
  ),
  ...Object.entries(simplified),
]);

/** @typedef {{ start: number, end: number }} Range */

/**
 * Where the body of each function and method is, and the value of each constant, in order.
 * @param {string} code @returns {[name: string, range: Range | null][]}
 */
function definitionsIn(code) {
  return parseSync("chart.js", code).program.body.flatMap((node) => {
    /** @type {ReturnType<typeof definitionsIn>} */
    const found = [];
    if (node.type === "FunctionDeclaration") found.push([`${node.id?.name}`, node.body]);
    if (node.type === "VariableDeclaration")
      for (const { id, init } of node.declarations) if ("name" in id) found.push([id.name, init]);
    if (node.type === "ClassDeclaration")
      for (const member of node.body.body)
        if (member.type === "MethodDefinition" && "name" in member.key)
          found.push([`${node.id?.name}.${member.key.name}`, member.value.body]);
    return found;
  });
}

/**
 * The bundler keeps the radial and time scales though nothing uses them, because their static fields
 * read properties, which might have side effects. This marks each scale as free of them.
 * @param {string} code
 */
const withPureScales = (code) =>
  code.replace(/^class (\w+Scale) extends .*?^}/gms, "const $1 = /*@__PURE__*/ (() => $&)();");

/** Fails the build if a new Chart.js lacks one of the names. @returns {import("vite").Plugin} */
export function trimChart() {
  const missing = new Set(replacements.keys());
  return {
    name: "trim-chart",
    transform(code, id) {
      if (!id.includes("node_modules/chart.js/dist/")) return undefined;
      let trimmed = code;
      for (const [name, range] of definitionsIn(code).reverse()) {
        if (!range || !replacements.has(name)) continue;
        trimmed = trimmed.slice(0, range.start) + replacements.get(name) + trimmed.slice(range.end);
        missing.delete(name);
      }
      return withPureScales(trimmed);
    },
    buildEnd(error) {
      if (!error && missing.size > 0) this.error(`Chart.js has no ${[...missing].join(", ")}.`);
    },
  };
}
