import { unique } from "../../core/collections.ts";
import { escaped } from "../../core/markup.ts";
import { counted } from "../../core/words.ts";
import type { Game } from "../../engine/game.ts";
import { HOW_BOTS_PLAY } from "../bots/bots.ts";
import { needsNoThought, percent, pooled, type Summary } from "./summary.ts";

const STYLE = `:root{color-scheme:light dark;--ink:light-dark(#22262e,#e8e4da);--faint:light-dark(#d9d4c6,#39404d)}
body{font:16px/1.5 system-ui,sans-serif;color:var(--ink);background:light-dark(#faf7ef,#171a21);max-width:60rem;margin:2rem auto;padding:0 1rem}
table{border-collapse:collapse;width:100%}th,td{padding:.25rem .75rem .25rem 0;text-align:left;font-weight:400;vertical-align:middle}
td:last-child{white-space:nowrap;font-variant-numeric:tabular-nums}td:has(svg){width:50%}h2{margin-top:2.5rem}
svg{display:block;width:100%;height:16px;background:var(--faint);border-radius:3px}line{stroke:var(--ink);stroke-width:2}
.skilled{fill:#2f9e6b}.greedy{fill:#4f86d9}.naive{fill:#d9922e}.random{fill:#8a8f9c}.fell{fill:#cf4b43}`;

interface Bar {
  label: string;
  tone: string;
  value: number;
  /** A whisker. */
  range?: [number, number];
  caption: string;
}

/** A bar chart that is also a table, so that it reads aloud. */
function chart(
  title: string,
  remark: string,
  bars: Bar[],
  most = Math.max(...bars.map(({ value, range }) => range?.[1] ?? value)),
): string {
  const at = (value: number): string => `${((100 * value) / most).toFixed(1)}%`;
  const rows = bars.map(({ label, tone, value, range, caption }) => {
    const whisker = range ? `<line x1="${at(range[0])}" x2="${at(range[1])}" y1="8" y2="8"/>` : "";
    return `<tr><th scope="row">${escaped(label)}</th><td><svg aria-hidden="true"><rect class="${tone}" width="${at(value)}" height="16"/>${whisker}</svg></td><td>${escaped(caption)}</td></tr>`;
  });
  return bars.length > 0 ? `<h2>${title}</h2><p>${remark}</p><table>${rows.join("\n")}</table>` : "";
}

/** A simulation's report, as one page that needs no script and no network. */
export function reportPage({ title }: Game, summaries: Summary[]): string {
  const skilled = summaries.filter(({ bot }) => bot === "skilled");
  const each = (bar: (summary: Summary) => Omit<Bar, "label" | "tone"> | undefined): Bar[] =>
    summaries.flatMap((summary) => {
      const made = bar(summary);
      return made ? [{ label: `${summary.build}, ${summary.bot}`, tone: summary.bot, ...made }] : [];
    });
  const unused = skilled
    .filter((summary) => summary.unused.length > 0)
    .map(({ build, unused: names }) => `<li>${escaped(`${build}: ${names.join(", ")}`)}</li>`);
  const legend = unique(summaries.map(({ bot }) => bot)).map((bot) => `<li><b>${bot}</b> ${HOW_BOTS_PLAY[bot]}.</li>`);
  const charts = [
    `<ul>${legend.join("")}</ul>`,
    chart(
      "Wins",
      "The line is the 95% confidence interval.",
      each(({ wins, runs, interval }) => ({
        value: wins / runs,
        range: interval,
        caption: `${percent(wins / runs)} of ${runs}`,
      })),
      1,
    ),
    chart(
      "Turns to win",
      "The median, with a line from the 10th to the 90th percentile.",
      each(({ turns }) =>
        turns ? { value: turns[1], range: [turns[0], turns[2]], caption: `${turns[1]}` } : undefined,
      ),
    ),
    chart(
      "Where heroes fall",
      "Defeats in all runs.",
      summaries
        .filter(({ bot }) => bot !== "random")
        .flatMap(({ build, bot, deaths }) =>
          deaths.slice(0, 3).map(({ where, count }) => ({
            label: `${build}, ${bot}: ${where}`,
            tone: "fell",
            value: count,
            caption: `${count}`,
          })),
        ),
    ),
    chart(
      "Level at each boss",
      "The median, for the skilled bot.",
      skilled.flatMap(({ build, milestones }) =>
        milestones.map(({ name, level, fights }) => ({
          label: `${build}: ${name}`,
          tone: "skilled",
          value: level,
          caption: `level ${level}, after ${counted(fights, "other fight")}`,
        })),
      ),
    ),
    chart(
      "Which fights need thought",
      "How often the greedy bot wins, from the state in which the skilled bot meets each. Nine in ten needs none.",
      pooled(summaries.flatMap(({ trials }) => trials)).map((trial) => ({
        label: `${trial.name}${trial.isBoss ? " (boss)" : ""}`,
        tone: needsNoThought(trial) ? "random" : "greedy",
        value: trial.greedy / trial.met,
        caption: `greedy ${percent(trial.greedy / trial.met)}, skilled ${percent(trial.skilled / trial.met)}`,
      })),
      1,
    ),
    unused.length > 0 ? `<h2>Never worth using</h2><ul>${unused.join("")}</ul>` : "",
  ];
  return `<!doctype html>\n<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escaped(title)}: balance</title><style>${STYLE}</style>\n<main><h1>${escaped(title)}</h1>\n${charts.join("\n")}</main></html>\n`;
}
