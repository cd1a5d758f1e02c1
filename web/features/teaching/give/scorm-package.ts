// A lesson as a SCORM 1.2 package: a zip of a manifest, one page and the playground's script.
import { strToU8, zipSync } from "fflate";
import { escapeHtml, offlinePage } from "../../export/snippets.js";

const scriptName = "lsq-playground.classic.js";

/** XML allows no control characters, even as references, and SCORM no title over 200 characters. */
const xmlText = (text: string) =>
  escapeHtml([...text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")].slice(0, 200).join(""));

const manifest = (id: string, title: string) => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${id}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${xmlText(title)}</title>
      <item identifier="lesson" identifierref="page">
        <title>${xmlText(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
      <file href="${scriptName}"/>
    </resource>
  </resources>
</manifest>
`;

export async function scormPackage(
  script: Blob,
  attributes: Record<string, string>,
  { id, title }: { id: number; title: string },
): Promise<Blob> {
  const zip = zipSync({
    "imsmanifest.xml": strToU8(manifest(`lsq-${id}`, title)),
    "index.html": strToU8(offlinePage(scriptName, { ...attributes, scorm: "" }, title)),
    [scriptName]: new Uint8Array(await script.arrayBuffer()),
  });
  return new Blob([zip as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}
