// What Learn shows of groups, which loads when a table has some.

export { drawFits, drawPoints, labelGroups } from "./figure.js";
export { equationList, groupEquations, groupLead } from "./remarks.js";
