import "lsq-playground/element";
import { load } from "lsq-playground";

const lsq = await load();
const { coefficients } = lsq.fit({ x: [0, 1, 2], y: [1, 4, 7] });
document.querySelector("output").value = coefficients.map((value) => value.toFixed(3)).join(" ");
