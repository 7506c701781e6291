// Draws any sheet, and the scores, as text. It knows no rule, no sheet and no word of any language.

import type { Box, Icon, Label, Layout, Pack, Point, Sheet, Spot, View } from "./display.js";

const ACROSS = 4.4; // How many of the layout's units make one column of letters,
const DOWN = 13; // and one row.

/** Something that must be there, such as the layout that a view names. */
export function get<T>(table: Record<string, T>, key: string): T {
  const found = table[key];
  if (found === undefined) throw new Error(`Unknown key: ${key}`);
  return found;
}

/** Two letters of each icon's name, and other ones for each icon. */
function codesFor(pack: Pack): Record<string, string> {
  const codes: Record<string, string> = {};
  for (const [icon, { name }] of Object.entries(pack.icons)) {
    const [first = "", ...rest] = name.replace(/\P{L}/gu, "");
    const choices = [...rest, ..."abcdefghijklmnopqrstuvwxyz"].map((next) => first + next);
    codes[icon] = choices.find((code) => !Object.values(codes).includes(code)) ?? first;
  }
  return codes;
}

/** Rows of letters, and the icons that have been written on them. */
class Paper {
  private readonly rows: string[][] = [];
  private readonly used = new Set<string>();
  private readonly codes: Record<string, string>;

  constructor(private readonly pack: Pack) {
    this.codes = codesFor(pack);
  }

  write(at: Point, text: string, anchor: Label["anchor"] = "middle"): void {
    const letters = [...text];
    const shift = { start: 0, middle: letters.length / 2, end: letters.length }[anchor];
    const first = Math.max(0, Math.round(at.x / ACROSS - shift));
    const row = (this.rows[Math.floor(at.y / DOWN)] ??= []);
    letters.forEach((letter, place) => (row[first + place] = letter));
  }

  line(points: Point[], letter: string): void {
    points.slice(1).forEach((end, place) => {
      const start = points[place] ?? end;
      const steps = Math.max(Math.abs(end.x - start.x) / ACROSS, Math.abs(end.y - start.y) / DOWN, 1);
      for (let step = 0; step <= steps; step++) {
        const part = step / steps;
        this.write({ x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part }, letter);
      }
    });
  }

  code(icon: string): string {
    this.used.add(icon);
    return get(this.codes, icon);
  }

  icon(icon: Icon): string {
    return (icon.count === 1 ? "" : icon.count) + this.code(icon.icon);
  }

  toString(): string {
    const rows = Array.from(this.rows, (row = []) => Array.from(row, (letter = " ") => letter).join(""));
    const key = [...this.used].map((icon) => `${this.codes[icon]}=${get(this.pack.icons, icon).name}`);
    return [rows.join("\n").replace(/^\n+/, ""), ...key.join(", ").split(/(.{1,100}(?:, |$))/).filter(Boolean)].join("\n");
  }
}

function drawArea(paper: Paper, area: Spot | Box, marks: string[], sheet: Sheet): void {
  const isLost = marks.includes("destroyed") || marks.includes("missed");
  const frame = (text: string) => (isLost ? "x" : marks.length ? `[${text}]` : text);
  const icons = [...area.icons, ...area.gives];
  for (const icon of area.icons) paper.write(icon, paper.icon(icon));
  for (const icon of area.gives) paper.write(icon, frame(paper.icon(icon)));
  area.costs.forEach((cost, place) => {
    const isPaid = sheet.paid[area.id]?.includes(place);
    paper.write(cost, isPaid ? "xx" : cost.any_of.map((icon) => paper.code(icon)).join("/"));
  });
  if (area.lock) paper.write(area.lock, marks.length ? "[v]" : "[ ]");
  const isBare = icons.length + area.costs.length === 0 && !area.lock;
  if (isBare && area.name && area.height > 0) paper.write(area, sheet.notes[area.id] ?? frame("."));
  else if (area.id in sheet.notes) paper.write(area, get(sheet.notes, area.id));
  if (!isBare) for (const label of area.labels) paper.write(label, label.text, label.anchor);
}

export function drawSheet(pack: Pack, sheet: Sheet): string {
  const layout: Layout = get(pack.layouts, sheet.layout);
  const spots = Object.fromEntries(layout.spots.map((spot) => [spot.id, spot]));
  const paper = new Paper(pack);
  for (const line of layout.lines) if (line.kind !== "mesh") paper.line(line.points, "·");
  for (const route of sheet.routes) paper.line(route.map((id) => get(spots, id)), "*");
  for (const box of layout.boxes) drawArea(paper, box, sheet.boxes[box.id] ?? [], sheet);
  for (const spot of layout.spots) drawArea(paper, spot, sheet.marks[spot.id] ?? [], sheet);
  for (const unit of sheet.units) {
    for (const id of unit.spots) paper.write(get(spots, id), `[${paper.code(unit.icon)}]`);
  }
  for (const icon of layout.icons) paper.write(icon, paper.icon(icon));
  for (const label of layout.labels) paper.write(label, label.text, label.anchor);
  return `== ${get(pack.words, layout.sheet)} · ${layout.name} ==\n${paper}`;
}

/** Each player's total, and under it their subtotals and where those came from. */
export function drawScores(pack: Pack, view: View): string {
  const players = [...view.players].sort((one, other) => one.rank - other.rank);
  return players
    .flatMap((player) => [
      `${player.rank}. ${player.name} · ${get(pack.words, "total")} ${player.total}`,
      ...Object.entries(player.sheets).map(([kind, sheet]) => {
        const scores = player.scores.filter((score) => score.sheet === kind);
        const sources = scores.map((score) => `${score.source} (${score.points})`).join(", ");
        return `   ${get(pack.words, kind)} ${sheet.points}${sources && ` · ${sources}`}`;
      }),
    ])
    .join("\n");
}
