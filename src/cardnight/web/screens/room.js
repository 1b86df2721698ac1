// Everything round a table: the top bar, the log and chat, and whichever stage it is at.

import { h } from "../base/dom.js";
import { afterEachDraw, openDialog, redraw, show } from "../base/page.js";
import { prefer, preferences } from "../base/preferences.js";
import { openInvitation } from "../dialogs/invitation.js";
import { openMenu } from "../dialogs/menu.js";
import { openRules } from "../dialogs/rules.js";
import { brand, dialog, iconButton } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { listenForKeys } from "../table/keyboard.js";
import { tip } from "./banners.js";
import { lobby } from "./lobby.js";
import { followLog, logAndChat } from "./log.js";
import { play, pointArrow, shuffling } from "./play.js";
import { standingBy } from "./standbys.js";

/** @import { Session } from "../table/session.js" */
/** @import { Board } from "../types.js" */

export const roomForLog = matchMedia("(min-width: 1060px) and (min-height: 520px)");

/**
 * @param {Session} session
 * @param {() => void} rejoin Goes back to the invitation, for a nameless spectator to join.
 */
export function showRoom(session, rejoin) {
  listenForKeys();
  afterEachDraw.add(followLog).add(pointArrow);
  const join = () => {
    session.end();
    rejoin();
  };
  show(() => {
    const board = session.shown.view ? session.board() : null;
    const tips = (session.seated && board?.tips) || [];
    const wide = roomForLog.matches;
    return h(
      "div.room",
      { key: "room", class: { wide }, "data-seq": session.shown.seq },
      topBar(session, board),
      board
        ? play(session, board, join, wide ? null : tips)
        : session.table.stage === "playing"
          ? shuffling(session)
          : lobby(session, join),
      wide &&
        h(
          "aside.talk",
          { "aria-label": "Game log and chat" },
          tip(session, tips),
          logAndChat(session),
        ),
    );
  });
}

/** @type {(session: Session, board: Board | null) => any} */
function topBar(session, board) {
  const { table, game } = session;
  const toggleSound = () => {
    prefer({ sound: !preferences.sound });
    redraw();
  };
  return h(
    "header.top-bar",
    null,
    brand(),
    h("h1", null, game.title),
    turnWidget(session, board),
    standingBy(session) &&
      h("span.standing-by", null, icon("computer"), h("span", null, standingBy(session))),
    h(
      "button.address",
      { type: "button", title: "Invite friends", onclick: () => openInvitation(session) },
      icon(table.settings.locked ? "lock" : "link"),
      h("span.unseen", null, "Invite friends to "),
      h("span", null, table.address.replace(/^http:\/\//, "")),
    ),
    iconButton(preferences.sound ? "sound" : "silent", "Mute sounds", toggleSound, {
      "aria-pressed": !preferences.sound,
      "data-optional": "",
    }),
    iconButton("help", "How to play", () => openRules(game.name, table.rules)),
    !roomForLog.matches && drawerButton(session),
    iconButton("menu", "Menu", () => openMenu(session)),
  );
}

/** @type {(session: Session, board: Board | null) => any} */
function turnWidget({ shown: { seat, ranking } }, board) {
  const turn = board?.turn ?? null;
  const underWay = Boolean(board?.underWay);
  const state = ranking ? "Over" : underWay ? "Playing" : "Not begun";
  const whose = turn === null ? "" : ` Player ${turn + 1} ${underWay ? "is to go" : "goes first"}.`;
  const mine = seat === null ? "You are watching." : `You are player ${seat + 1}.`;
  return h(
    "div.turn-widget",
    { class: { "under-way": underWay }, role: "img", "aria-label": `${state}.${whose} ${mine}` },
    h("b", null, turn === null ? "–" : turn + 1),
    h(
      "span",
      null,
      h("span", null, state),
      h("span", null, seat === null ? "Watching" : ["You are ", h("strong", null, seat + 1)]),
    ),
  );
}

/** @param {Session} session */
function drawerButton(session) {
  const { unread } = session.talk;
  const open = () => openDialog(() => dialog("Log and chat", logAndChat(session), "drawer"));
  const label = unread ? `Log and chat, ${unread} unread` : "Log and chat";
  return iconButton("chat", label, open, { "data-unread": unread ? Math.min(unread, 99) : null });
}
