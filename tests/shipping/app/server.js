import "lsq-playground/element";
import { load } from "lsq-playground";

const lsq = await load();
const [x, y] = lsq.readTable("staff,sold\n1,14\n2,24\n2,18\n1,17\n3,27").columns;
console.log(JSON.stringify(lsq.fit({ x: x.values, y: y.values }).coefficients));
