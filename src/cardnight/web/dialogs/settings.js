// The table's settings, and the game's options as its schema describes them.

import { h } from "../base/dom.js";
import { closeDialog, openDialog } from "../base/page.js";
import { button, complaint, dialog, select, setting, toggle } from "../parts/controls.js";

/** @import { Session } from "../table/session.js" */

const TURN_SECONDS = [0, 15, 30, 60, 120];

/** @param {Session} session */
export function settingsInWords({ table: { settings, rules }, game }) {
  return [
    ...Object.entries(game.options).map(([name, { title }]) => `${title}: ${rules[name]}.`),
    settings.turn_seconds ? `${settings.turn_seconds} seconds a go.` : "No turn timer.",
    settings.wait ? "The table waits for anybody who drops out." : "A bot covers for anybody away.",
  ].join(" ");
}

/** @param {Session} session */
function gameOptions(session) {
  const { rules, stage } = session.table;
  return Object.entries(session.game.options).map(([name, schema]) =>
    setting(
      schema.title,
      schema.description + (stage === "playing" ? " It can be changed between games." : ""),
      h("input", {
        type: "number",
        min: schema.minimum,
        max: schema.maximum,
        value: rules[name],
        disabled: !session.owns || stage === "playing",
        onchange: async ({ target }) => {
          const changed = { ...rules, [name]: Number(target.value) };
          if (!(await session.send("set_up", { rules: changed }))) target.value = rules[name];
        },
      }),
    ),
  );
}

/** @param {Session} session */
export function openSettings(session) {
  /** @type {(name: string) => (value: unknown) => unknown} */
  const adjust = (name) => (value) => session.send("adjust", { [name]: value });
  openDialog(() => {
    const { locked, wait, turn_seconds } = session.table.settings;
    const only = { disabled: !session.owns };
    /** @type {[number, string][]} */
    const timers = [...new Set([...TURN_SECONDS, turn_seconds])].map((seconds) => [
      seconds,
      seconds ? `${seconds} seconds` : "Off",
    ]);
    return dialog("Table settings", [
      !session.owns &&
        h("p.muted", null, `Only ${session.nameOf(session.table.owner)} can change these.`),
      gameOptions(session),
      setting(
        "Turn timer",
        "When it runs out, a bot makes that move.",
        select(timers, turn_seconds, adjust("turn_seconds"), only),
      ),
      setting(
        "Wait for absent players",
        "Otherwise a bot stands in after half a minute, until they are back.",
        toggle(wait, adjust("wait"), only),
      ),
      setting(
        "Lock the table",
        "Nobody new can join or watch.",
        toggle(locked, adjust("locked"), only),
      ),
      complaint(session.complaint),
      h("div.buttons", null, button("Done", closeDialog, "main")),
    ]);
  });
}
