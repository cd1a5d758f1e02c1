import { describe, expect, test } from "vitest";
import { readTable } from "../../wasm/table/read-table.ts";

const valuesOf = ({ columns }) => columns.map((column) => column.values);
const labelsOf = ({ columns }) =>
  columns.map(({ name, unit }) => (unit ? `${name}:${unit}` : name)).join("|");
// biome-ignore format: a table
const data = [[10, 2.1, 7.5, 61.5, 3.5], [20, 3.9, 8.5, 64.5, 1.5], [30, 6.2, 6.5, 68.5, 2.5], [40, 7.8, 9.5, 60.5, 4.5]];

describe.each([",", "\t", ";"])("names and units, split at %j", (separator) => {
  // biome-ignore format: one case a line
  test.each([
    ["Time,Activity,Error\ns,Bq,Bq", "Time:s|Activity:Bq|Error:Bq"],
    ["Distance,Light\ncm,lux", "Distance:cm|Light:lux"],
    ["Wavelength,Intensity\nnm,a.u.", "Wavelength:nm|Intensity:a.u."],
    ["Depth,Turbidity,Oxygen\nfathom,NTU,mg/L", "Depth:fathom|Turbidity:NTU|Oxygen:mg/L"],
    ["Time,Activity,Error\nsecond,becquerel,becquerel", "Time:second|Activity:becquerel|Error:becquerel"],
    ["t,v\nseconds,knots", "t:seconds|v:knots"],
    ["Mass,Length\n/ g,/ cm", "Mass:g|Length:cm"],
    ["Zeit,Weg\nin s,in m", "Zeit:s|Weg:m"],
    ["Run,Pressure\n,torr", "Run|Pressure:torr"],
    ["Run,Pressure\n-,[inch of water]", "Run|Pressure:inch of water"],
    ["T,Density\n°C,kg m⁻³", "T:°C|Density:kg m⁻³"],
    ["质量,长度\n克,厘米", "质量:克|长度:厘米"],
    ["Time,Voltage,Current\nt,U,I\ns,mV,A", "Time t:s|Voltage U:mV|Current I:A"],
    ["Lab 3\nTime,Light\ns,lx", "Time:s|Light:lx"],
    ["Time,Light\ns,lx\n", "Time:s|Light:lx"],
    ["m/g,l/cm", "m/g:g|l/cm:cm"],
    ["Time/s,Activity(Bq)", "Time/s:s|Activity(Bq):Bq"],
    ["t,v(t)", "t|v(t)"],
    ["V,I,V/I,price/earnings", "V|I|V/I|price/earnings"],
    ["Mass (±0.1 g),dV/dt", "Mass (±0.1 g):g|dV/dt"],
    [",Control,,Treated,\ndose,mean,sd,mean,sd", "dose|Control mean|Control sd|Treated mean|Treated sd"],
    ["Day,Temperature,,Rain\n,min,max,", "Day|Temperature min|Temperature max|Rain"],
    [",A,A,B,B\nday,min,max,min,max", "day|A min|A max|B min|B max"],
    [",Length,\nload,first,second\nN,mm,mm", "load:N|Length first:mm|Length second:mm"],
    ["Sample,Mean,Total\nnumber,temperature,rainfall", "Sample number|Mean temperature|Total rainfall"],
    [",2019,,2020,\nsite,min,max,min,max", "site|2019 min|2019 max|2020 min|2020 max"],
    [",Population,\nAltitude,2001,2011", "Altitude|Population 2001|Population 2011"],
    ["Mass,Trial,,\n,1,2,3", "Mass|Trial 1|Trial 2|Trial 3"],
    ["Model,T1\nFirmware,4\nScale,1\nInterval,2\nLength,4\nOffset,0\nTIME,CH1", "TIME|CH1"],
    ["Age,Mass\ny,kg", "Age:y|Mass:kg"],
    ["Year,Harvest\n,t", "Year|Harvest:t"],
    ["Area,1990,2003,2004", "Area|1990|2003|2004"],
    ["Area,2020", "Area|2020"],
    ["Wavelength,100,200,500", "Wavelength|100|200|500"],
    ["Operator,Bob\ntime,level", "time|level"],
    ["Operator,Bob\nt,v", "t|v"],
    ["Operator:,Bob\nm,F", "m|F"],
    ["Operator,Bob\nSite,Oslo\ntime,level,flow", "time|level|flow"],
    ["Spring trial,,\ntime,level,flow", "time|level|flow"],
    ["gain,offset\n2,0.5\n\ntime,level", "time|level"],
    ["Interval,0.001\nPoints,4\nScale,2", "x|y"],
  ])("%j", (header, labels) => {
    const width = labels.split("|").length;
    const text = [header, ...data.map((row) => row.slice(0, width))].join("\n");
    const table = readTable(text.replaceAll(",", separator));
    expect(labelsOf(table)).toBe(labels);
    expect(valuesOf(table)[1]).toEqual([2.1, 3.9, 6.2, 7.8]);
  });
});

// biome-ignore format: one case a line
test.each([
  ["Time Activity\ns Bq\n1 5\n2 7\n3 8", "Time:s|Activity:Bq"],
  ["| Time | Activity |\n|---|---|\n| s | Bq |\n| 1 | 5 |\n| 2 | 7 |", "Time:s|Activity:Bq"],
  ["Mass,Length\n\ng,cm\n\n1,5\n\n2,7\n\n3,8", "Mass:g|Length:cm"],
  ["Length,6,,0,5\nRate,2,,1,7\nScale,3,,2,8\n,,,3,9", "x|y"],
  ["Item,2001,2002,2003,Total\nSales,5,7,8,20\nCost,1,2,4,7", "year|Sales|Cost"],
  ["day,T,T,Remark\n,,quality,\n1,5,8,ok\n2,7,8,ok", "day|T|T quality|Remark"],
  ["Cooling curve\nm T\n1 5\n2 7\n3 8", "m|T"],
  ["# t v\n# (s) (m/s)\n1 5\n2 7\n3 8", "t:s|v:m/s"],
  ["# t v\n1 0.5 5\n2 0.7 7\n3 0.9 8", "#|t|v"],
  ["# t v\n7 0.5 5\n3 0.7 7\n9 0.9 8", "column 1|column 2|column 3"],
  ["# Measured by hand\n7 0.5 5\n3 0.7 7\n9 0.9 8", "column 1|column 2|column 3"],
  ["#        mean value   sd\n 2001    370.1      1.5\n 2002    372.3      2.5\n 2003    374.0      3.5", "column 1|column 2|column 3"],
  ["# year mean     sd\n  2001 370.1   1.5\n  2002 372.3   2.5\n  2003 374.0   3.5", "year|mean|sd"],
  ["Country,2020\nAland,10.5\nBorduria,20.1\nCarpania,5.2", "Country|2020"],
  ["Aland,2020\nBorduria,1500\nCarpania,3100\nDrovia,900", "x|y"],
  ["k,a,b\nAland,2001,2003\nBorduria,5,6\nCarpania,7,8", "k|a|b"],
  ["site,mass\n,kg\nA,5\nB,7", "site|mass:kg"],
  ["x,y,,slope,2.5\n1,3,,offset,0.5\n2,5,,,\n3,8,,,\n4,9,,,", "x|y"],
  ["Gain,2,,t,v\nMode,AC,,0,5\n,,,1,7\n,,,2,8\n,,,3,9", "t|v"],
  ["a,b,,c,d\n1,5,,1,6\n2,7,,,\n3,8,,,\n4,9,,,", "a|b|c|d"],
])("%j has the columns %s", (text, labels) => {
  expect(labelsOf(readTable(text))).toBe(labels);
});

describe("years across", () => {
  const bank = [
    "Country Name,Country Code,Series Name,2001 [YR2001],2002 [YR2002],2003 [YR2003]",
    "Aland,ALA,Population,100,104,109",
    "Aland,ALA,Area,..,50,50",
    ",,,,,",
    "Data from database: Demo,,,,,",
  ].join("\n");

  test("become a column, and the labels that differ become names", () => {
    const table = readTable(bank);
    expect(labelsOf(table)).toBe("year|Population|Area");
    expect(valuesOf(table).flat()).toEqual([2001, 2002, 2003, 100, 104, 109, Number.NaN, 50, 50]);
    const { alternative } = table.notes.find(({ code }) => code === "transposed");
    expect(readTable(bank, alternative).columns[3]).toMatchObject({ name: "2001 [YR2001]" });
  });

  test("stay names over a longer list, until the table is turned", () => {
    const text =
      "Source,Demo\nUpdated,2020-01-15\n\nCountry,Code,1990,2000,2005\nA,a,1,2,3\nB,b,4,5,6\nC,c,7,8,9";
    expect(labelsOf(readTable(text))).toBe("Country|Code|1990|2000|2005");
    const turned = readTable(text, { transpose: true });
    expect(labelsOf(turned)).toBe("year|A|B|C");
    expect(valuesOf(turned).slice(0, 2).flat()).toEqual([1990, 2000, 2005, 1, 2, 3]);
  });
});

describe("how it was read", () => {
  const text = "Trial 4\n\nmass;length\ng;cm\n1,5;14\n\n2,5;24\n3,5;27\nTotal;65";

  test("is reported, with the source of every row", () => {
    const { read } = readTable(text);
    expect(read).toMatchObject({ separator: ";", decimal: ",", headerRow: 3, transpose: false });
    expect(read.preview.map(({ line, role }) => `${line} ${role}`).join()).toBe(
      "1 skipped,3 header,4 units,5 data,7 data,8 data,9 skipped",
    );
    expect(read.preview[2].cells).toEqual(["g", "cm"]);
    expect([[...read.sources.rows], read.sources.columns]).toEqual([
      [5, 7, 8],
      [1, 2],
    ]);
  });

  // biome-ignore format: one case a line
  test.each([
    [text, { headerRow: 3 }, "mass:g|length:cm", [14, 24, 27]],
    [text, { headerRow: 4 }, "g|cm", [14, 24, 27]],
    [text, { headerRow: 5 }, "1,5|14", [24, 27]],
    ["In,Out\ndose,gain\n1,5\n2,7", { headerRow: 1 }, "In dose|Out gain", [5, 7]],
    ["# Dose gain\n1 5\n2 7\n3 8", { headerRow: 1 }, "Dose|gain", [5, 7, 8]],
    ["a,b\n1,5\n2,7\n\nc,d\n3,8\n4,9", { headerRow: 5 }, "c|d", [8, 9]],
    ["a;b\n1,5;25.461\n2,5;28.972", { forceDecimal: "." }, "a|b", [25.461, 28.972]],
    ["id,a,b\n7,1,5\n8,2,6", { transpose: true }, "id|7|8", [1, 5]],
  ])("%j can be changed by %j", (source, options, labels, second) => {
    const table = readTable(source, options);
    expect([labelsOf(table), valuesOf(table)[1]]).toEqual([labels, second]);
  });
});

const messagesOf = ({ notes }) => notes.map(({ message }) => message);

test("a total is left out although its label stands under an instrument's settings", () => {
  const table = readTable("Length,4,,1,5\nInterval,1,,2,7\n,,,3,8\n,,,4,9\nTotal,,,10,29");
  expect(valuesOf(table)).toEqual([
    [1, 2, 3, 4],
    [5, 7, 8, 9],
  ]);
  expect(messagesOf(table)).toContain("Left out line 5: a total or another summary.");
});

test("25.461 is said to be ambiguous where other columns have both decimal marks", () => {
  const table = readTable('t,rain,litres\n"27,3",0.5,25.461\n"24,8",1.5,28.972');
  expect(messagesOf(table)).toEqual(['Read 25.461 in "litres" as 25.461. It could also be 25461.']);
});

test("a note calls a repeat by the name that it has in the table", () => {
  const table = readTable("t,Drug,,\n0,50,52,49\n2,33,,32\n4,23,24,22\n7,12,13,11");
  expect(messagesOf(table)).toEqual(['"Drug 2" has no value on line 3.']);
});

test("a row under years that stops short has a gap, and is no uneven list", () => {
  const { notes } = readTable("Name,2001,2002,2003,2004\nPeople,100,104,109,113\nArea,49,50,52,");
  expect(notes.map(({ code }) => code)).toEqual(["transposed", "missingCells"]);
});
