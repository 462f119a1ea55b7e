// Opening an invite or a seat's link. Its secret is in the fragment, which is never sent.

import { attempt, randomKey } from "./core/actions.js";
import { byId, h, render } from "./core/dom.js";
import { hasCode, isTemporary, reason } from "./core/refusal.js";
import { tryStorage } from "./core/storage.js";
import { hooks, showError, state } from "./core/store.js";
import { api, fromLink, tablePage } from "./core/transport.js";

const POLL_MS = 1500;

const { table, seated } = byId("joining").dataset;
const [invite, link] = [fromLink("invite"), fromLink("seat")];
const STORAGE_KEY = `door ${table}`;
/** Kept until the seat is entered, so that neither a lost answer nor a reload loses the seat. */
let own = "";
/** The claim that this page has withdrawn. */
let cancelled = "";

function ownToken() {
  tryStorage(() => {
    own ||= localStorage.getItem(STORAGE_KEY) ?? "";
  });
  own ||= randomKey();
  tryStorage(() => localStorage.setItem(STORAGE_KEY, own));
  return own;
}

function forgetToken() {
  own = "";
  tryStorage(() => localStorage.removeItem(STORAGE_KEY));
}

function enter() {
  forgetToken();
  location.replace(tablePage());
}

/** @param {string} token */
const enterWith = (token) => api.rememberSeat(token).then(enter);

hooks.draw = () => render(byId("problem"), state.problem);

/** @param {string} id */
function showOnly(id) {
  for (const step of ["invited", "waiting", "switch"]) byId(step).hidden = step !== id;
}

/** The name is taken, perhaps by this very player, or else the token's code is. @param {unknown} error @returns {never} */
function offerOldSeat(error) {
  if (hasCode(error, "conflict")) {
    byId("returning").setAttribute("open", "");
    forgetToken();
  }
  throw error;
}

/** @param {string} id @param {(data: FormData) => Promise<unknown>} send */
function onSubmit(id, send) {
  const form = /** @type {HTMLFormElement} */ (byId(id));
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(() => send(new FormData(form)).catch(offerOldSeat));
  };
}

/** @param {string} token */
async function fetchStatus(token) {
  const status = await api.joinStatus({ invite: link ? null : invite, token });
  byId("table-name").textContent = status.table;
  return status;
}

/** @param {string} token */
async function openLink(token) {
  const name = (await fetchStatus(token)).seat?.name;
  if (!seated || seated === name) return enterWith(token);
  byId("seat-name").textContent = String(name);
  onSubmit("switch", () => enterWith(token));
  showOnly("switch");
}

/** Carry on from whatever this browser's token has got: a seat, a claim or nothing. @param {string} invite */
async function openInvite(invite) {
  const token = ownToken();
  const first = await fetchStatus(token);
  const { seat, players } = await waitForGM(first, token);
  if (seat) return enterWith(token);
  if (first.claim) showError(whyEnded(first.claim));
  cancelled = "";
  const claim = (/** @type {number} */ id) => () =>
    attempt(() =>
      api.claimSeat(invite, id, ownToken()).then(() => openInvite(invite), offerOldSeat),
    );
  const choices = players.map(({ id, name }) => h("button", { key: id, onclick: claim(id) }, name));
  render(byId("players"), choices);
  byId("returning").hidden = !players.length;
  onSubmit("join", async (data) =>
    enterWith((await api.takeSeat(invite, String(data.get("name")), ownToken())).token),
  );
  showOnly("invited");
  if (!first.claim) byId("name").focus();
}

/** @param {Schemas["Claim"]} claim */
function whyEnded({ id, expires }) {
  if (id === cancelled) return "";
  const late = Date.parse(expires) <= Date.now() + POLL_MS;
  const why = late ? "The GM did not answer in time." : "The GM did not admit you.";
  return `${why} You can ask again, or take a new seat.`;
}

/** Wait until it is time to poll again, which is at once after Cancel. @param {string} claim @param {string} token */
function nextPoll(claim, token) {
  return new Promise((resolve) => {
    setTimeout(resolve, POLL_MS);
    byId("cancel").onclick = () => {
      cancelled = claim;
      api.cancelClaim(claim, token).then(resolve, (error) => {
        if (!hasCode(error, "not_found")) showError(reason(error));
      });
    };
  });
}

/** Wait for as long as the GM is being asked. @param {JoinStatus} status @param {string} token */
async function waitForGM(status, token) {
  while (status.claim) {
    const { seat, code } = status.claim;
    const name = status.players.find(({ id }) => id === seat)?.name;
    render(byId("claimed"), name);
    render(byId("code"), code);
    showOnly("waiting");
    await nextPoll(status.claim.id, token);
    try {
      status = await fetchStatus(token);
      showError("");
    } catch (error) {
      showError(reason(error));
      if (isTemporary(error)) continue;
      showOnly("");
      throw error;
    }
  }
  return status;
}

addEventListener("hashchange", () => location.reload());
attempt(async () => {
  if (link) return openLink(link);
  if (seated) return enter();
  if (invite) return openInvite(invite);
  throw new Error("This link is cut short. Ask the GM to send all of it again.");
});
