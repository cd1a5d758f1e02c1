// What the random walks paste and type.
import { lab, tableOf } from "./lab.js";

export const oddTables = [
  "year;price\n2001;1.200,5\n2004;1.410\n2009;2.050,25\n2015;2.100\n2020;3.333,3",
  "5\t1\n5\t2",
  "1\t7\n2\t7\n3\t7",
  "3\t4",
  "nothing to see",
  "1e-150\t3e120\n2e-150\t4e120\n5e-150\t1e120",
  "date,a,sd,y\n2024-01-05,1,0.5,3\n2024-02-11,,1,4\n2024-04-01,2,1,9\n2024-06-30,7,2,8",
  "1712000000000\t1000000001\n1712000001000\t1000000003\n1712000003000\t1000000002",
];

export const tables = [
  ...Object.values(lab).map(tableOf),
  "site,t (s),v (m/s),sd\nA,1,2.1,0.2\nA,2,3.9,0.2\nA,4,8.2,0.3\n<b>B,1,4,0.2\n<b>B,3,7.7,0.4\n<b>B,5,12,0.2\n,6,9,1",
  "dose,A1,A2,B1,B2\n0,99,101,98,103\n1,92,88,97,95\n10,51,47,80,\n100,12,9,44,41\n1000,2,3,10,12\n,30,33,,",
  "nm,signal\n" + [3, 4, 3, 6, 14, 31, 40, 29, 13, 7, 9, 18, 23, 17, 8, 4, 3, 4].map((y, i) => `${400 + 5 * i},${y}`).join("\n"),
  "mass (g)\n5.1\n4.8\n5.3\n5\n4.9\n5.6\n5.1\n4.5\n5.2\n5\n4.7\n5.2",
  "a,b,kind,c\n1,3,1,9\n2,1,2,5\n4,4,1,15\n5,1,2,9\n7,5,1,22\n9,2,2,16\n-2,0,1,-3",
  'when\t"$5 & 10%"\t\\beta {x}\n2024-01-05\t1\t3\n2024-02-11\t0\t5\n2024-04-01\t2\t9\n2024-06-30\t7\t8',
];
export const formulas = ["a*x + b", "A*exp(-x/tau) + c", "a*ln(x)", "a/x + b", "k*sqrt(x)", "a*b*x", "a*(x +", "y = 2*x", "a*sin(w*x)"];
export const roles = ["x", "y", "repeat", "anotherY", "errors", "xErrors", "weights", "anotherX", "group", "unused"];
export const numbers = ["0", "1", "2", "0.5", "-3", "7.25", "40", "1e6", ""];
export const names = ["x", "y", "a", "T (s)", "pi", "auto", '<i>"q"</i>', "=1+1", "a; b | c: d", "时间"];
