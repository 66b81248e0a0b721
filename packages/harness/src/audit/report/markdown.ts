import { type Block, type Cell, GAP_LABEL, shown } from "./blocks.ts";

const PREFIXES = {
  title: "# ",
  heading: "## ",
  subheading: "### ",
  text: "",
  gap: `- [ ] **${GAP_LABEL}** `,
  passed: "> ",
  failed: "> ",
};

/** An underscore within a word marks nothing, so names such as READ_ONLY stay as they are. */
function escaped(value: Cell): string {
  return shown(value)
    .replace(/[\\`*[\]|~$]|&(?=[#\w])|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, "\\$&")
    .replaceAll("<", "&lt;");
}

function row(cells: readonly Cell[]): string {
  return `| ${cells.map(escaped).join(" | ")} |`;
}

function render(block: Block): string {
  if (block.type !== "table") return PREFIXES[block.type] + escaped(block.text);
  return [row(block.columns), row(block.columns.map(() => "---")), ...block.rows.map(row)].join("\n");
}

export function toMarkdown(blocks: readonly Block[]): string {
  return `${blocks.map(render).join("\n\n")}\n`;
}
