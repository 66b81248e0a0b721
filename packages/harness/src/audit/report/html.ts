import { type Block, type Cell, GAP_LABEL, shown } from "./blocks.ts";

const STYLE = `
  @page { margin: 18mm; }
  body { max-width: 52rem; margin: 2.5rem auto; padding: 0 1rem; color: #1c2024; font: 15px/1.5 system-ui, sans-serif; }
  h1 { font-size: 1.8em; line-height: 1.2; }
  h2 { margin-top: 2.2em; padding-bottom: 0.25em; border-bottom: 2px solid; font-size: 1.3em; }
  h3 { margin: 1.6em 0 0.5em; font-size: 1.05em; }
  h2, h3 { break-after: avoid; }
  table { width: 100%; margin: 0.8em 0; border-collapse: collapse; font-size: 0.92em; }
  th, td { padding: 0.35em 1em 0.35em 0; border-bottom: 1px solid #d5d9de; text-align: left; vertical-align: top; }
  th { color: #555d66; font-weight: 600; }
  td, p { overflow-wrap: anywhere; }
  td.short { white-space: nowrap; }
  tr, .note { break-inside: avoid; }
  .note { margin: 0.6em 0; padding: 0.5em 0.8em; border-left: 4px solid; print-color-adjust: exact; }
  .gap { border-color: #b97800; background: #fff7e4; }
  .passed { border-color: #1c7c44; background: #e9f7ee; font-weight: 600; }
  .failed { border-color: #c0281c; background: #fdecea; font-weight: 600; }
  @media print { body { max-width: none; margin: 0; padding: 0; font-size: 10pt; } }
`;
/** A cell up to this long, such as a tier or a date, is kept on one line. */
const SHORT = 20;
const TAGS = { title: "h1", heading: "h2", subheading: "h3", text: "p" };

function escaped(value: Cell): string {
  return shown(value).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

function renderTable(columns: readonly string[], rows: readonly Cell[][]): string {
  const cell = (value: Cell): string =>
    `<td${String(value).length <= SHORT ? ' class="short"' : ""}>${escaped(value)}</td>`;
  const head = columns.map((column) => `<th scope="col">${escaped(column)}</th>`).join("");
  const body = rows.map((cells) => `<tr>${cells.map(cell).join("")}</tr>`).join("\n");
  return `<table>\n<thead><tr>${head}</tr></thead>\n<tbody>\n${body}\n</tbody>\n</table>`;
}

function render(block: Block): string {
  switch (block.type) {
    case "table":
      return renderTable(block.columns, block.rows);
    case "gap":
      return `<p class="note gap"><strong>${GAP_LABEL}</strong> ${escaped(block.text)}</p>`;
    case "passed":
    case "failed":
      return `<p class="note ${block.type}">${escaped(block.text)}</p>`;
    default:
      return `<${TAGS[block.type]}>${escaped(block.text)}</${TAGS[block.type]}>`;
  }
}

/** One page that loads nothing and runs nothing. */
export function toHtml(title: string, blocks: readonly Block[]): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escaped(title)}</title>
<style>${STYLE}</style>
</head>
<body>
${blocks.map(render).join("\n")}
</body>
</html>
`;
}
