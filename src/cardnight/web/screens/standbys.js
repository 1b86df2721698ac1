// Other players' computers, standing by to host: the offer, who stands by, and a stalled table.

import { h } from "../base/dom.js";
import { redraw } from "../base/page.js";
import { whose } from "../base/words.js";
import { askFirst, button } from "../parts/controls.js";
import { copyable } from "../parts/sharing.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Session } from "../table/session.js" */
/** @typedef {import("../types.js").Table["machines"][number]} Machine */

// A vote that can decide does so well within this.
const CONTINUE_AFTER_MS = 6000;

/** @type {Set<string>} */
const putOff = new Set();
let wakeUp = 0;

/** @type {(session: Session, machine: Machine) => string} */
const computerOf = (session, { person }) =>
  `${whose(person === session.shown.person ? "You" : session.nameOf(person))} computer`;

/** @type {(session: Session, machine: Machine) => number} */
const seatOf = ({ table }, { person }) => table.seats.findIndex((one) => one?.person === person);

/** @type {(session: Session, machine: Machine, on: boolean) => () => unknown} */
const allow = (session, machine, on) => () =>
  session.send("allow_standby", { seat: seatOf(session, machine), on });

/** @param {Session} session */
export function standingBy(session) {
  const { machines, standbys } = session.table;
  const first = machines.find(({ address }) => address === standbys[0]);
  return first && `${computerOf(session, first)} stands by`;
}

/** @type {(session: Session) => Child} */
export function offerBanner(session) {
  const { machines, linked } = session.table;
  const offered = machines.find(
    (one) =>
      !one.allowed &&
      linked.includes(one.address) &&
      !putOff.has(one.address) &&
      seatOf(session, one) >= 0,
  );
  if (!session.owns || !offered) return null;
  const question =
    `${computerOf(session, offered)} offers to take over if the host drops out. ` +
    "It would hold a copy of the game, so its user could read everybody's cards.";
  const later = () => {
    putOff.add(offered.address);
    redraw();
  };
  return h(
    "div.banner",
    { key: "offer" },
    h("p", { role: "alert" }, question),
    button("Allow", allow(session, offered, true), "main"),
    button("No", later),
  );
}

/** @type {(session: Session) => Child} */
export function stallBanner(session) {
  const { stall } = session;
  if (!stall) return null;
  if (stall.lost === "database") {
    const paused = "Play is paused until the site's database is back. Nothing is lost.";
    return h("div.banner", { key: "outage" }, h("span.spinner"), h("p", { role: "alert" }, paused));
  }
  const wait = stall.since + CONTINUE_AFTER_MS - Date.now();
  clearTimeout(wakeUp);
  if (wait > 0) wakeUp = setTimeout(redraw, wait + 20);
  const risk =
    `Do this only if the ${stall.lost} is really gone. If it is still running, with players of ` +
    "its own, the game splits in two for good, and moves made there are lost here.";
  const ask = () => askFirst("Continue here?", risk, "Continue here", () => session.continueHere());
  const undecided =
    wait > 0 ? "" : " Too few players are here to be sure that it is safe to go on.";
  return h(
    "div.banner.stalled",
    { key: "stalled" },
    h("span.spinner"),
    h("p", { role: "alert" }, `Paused: the table's ${stall.lost} can't be reached.${undecided}`),
    wait <= 0 && stall.mayContinue && button("Continue here", ask),
  );
}

/** @type {(session: Session, machine: Machine) => Child} */
function machineRow(session, machine) {
  const { address, standbys, linked } = session.table;
  const place = standbys.indexOf(machine.address);
  const states = [
    machine.address === address && "hosts the table",
    place === 0 && "stands by",
    place > 0 && "is next in line",
    !linked.includes(machine.address) && "is offline",
    machine.allowed ? "is getting its copy" : "offers to stand by",
  ];
  const choice = machine.allowed
    ? button("Stop", allow(session, machine, false))
    : button("Allow", allow(session, machine, true));
  return h(
    "li",
    { key: machine.person },
    h("div", null, `${computerOf(session, machine)} ${states.find(Boolean)}.`),
    session.owns && machine.address !== address && seatOf(session, machine) >= 0 && choice,
  );
}

/** @type {(session: Session, link: string) => Child} */
export function standbyPanel(session, link) {
  const { machines, takes_standbys } = session.table;
  const restart = "If the host drops out, restarting it resumes play.";
  return (
    takes_standbys &&
    h(
      "div.stack.standbys",
      null,
      machines.length > 0 &&
        h(
          "ul.people",
          null,
          machines.map((one) => machineRow(session, one)),
        ),
      !standingBy(session) && [
        h("p.muted", null, `${restart} Or a friend's computer can stand by:`),
        copyable(`cardnight join ${link}`, "Command to stand by"),
      ],
      h("p.muted", null, "Whoever hosts or stands by could read everybody's cards."),
    )
  );
}
