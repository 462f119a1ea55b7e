// Opening an invite or a seat's link. Its secret is in the fragment, which is never sent.

import { ifAllowed } from "./core/device.js";
import { byId, h, render } from "./core/dom.js";
import { isPassing, pause, Refusal, reason } from "./core/refusal.js";
import { fromLink, host, tablePage } from "./core/transport.js";

const POLL_MS = 1500;

const { table, seated } = byId("door").dataset;
const [invite, link] = [fromLink("invite"), fromLink("seat")];
const KEPT = `door ${table}`;
let busy = false;
/** Kept until the seat is entered, so that neither a lost answer nor a reload loses the seat. */
let own = "";
/** The claim that this page has withdrawn. */
let cancelled = "";

function ownToken() {
  const random = [...crypto.getRandomValues(new Uint32Array(6))];
  ifAllowed(() => {
    own ||= localStorage.getItem(KEPT) ?? "";
  });
  own ||= random.map((part) => part.toString(16).padStart(8, "0")).join("");
  ifAllowed(() => localStorage.setItem(KEPT, own));
  return own;
}

function forgetToken() {
  own = "";
  ifAllowed(() => localStorage.removeItem(KEPT));
}

function enter() {
  forgetToken();
  location.replace(tablePage());
}

/** @param {string} token */
const sit = (token) => host.sit(token).then(enter);

/** @param {string} problem */
const say = (problem) => Object.assign(byId("problem"), { textContent: problem });

/** @param {string} id */
function showOnly(id) {
  for (const step of ["invited", "waiting", "switch"]) byId(step).hidden = step !== id;
}

/** One thing at a time, with its refusal on the page. @param {() => Promise<unknown>} work */
async function attempt(work) {
  if (busy) return;
  busy = true;
  say("");
  await work().catch((error) => {
    say(reason(error));
    if (!(error instanceof Refusal && error.code === "conflict")) return;
    // The name is taken, perhaps by this very player, or else the token's code is.
    byId("returning").setAttribute("open", "");
    forgetToken();
  });
  busy = false;
}

/** @param {string} id @param {(data: FormData) => Promise<unknown>} send */
function onSubmit(id, send) {
  const form = /** @type {HTMLFormElement} */ (byId(id));
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(() => send(new FormData(form)));
  };
}

/** @param {string} token */
async function knock(token) {
  const welcome = await host.knock({ invite: link ? null : invite, token });
  byId("table-name").textContent = welcome.table;
  return welcome;
}

/** @param {string} token */
async function openLink(token) {
  const name = (await knock(token)).seat?.name;
  if (!seated || seated === name) return sit(token);
  byId("seat-name").textContent = String(name);
  onSubmit("switch", () => sit(token));
  showOnly("switch");
}

/** Go on from wherever this browser's token stands. @param {string} invite */
async function openInvite(invite) {
  const token = ownToken();
  const first = await knock(token);
  const { seat, players } = await answered(first, token);
  if (seat) return sit(token);
  if (first.claim) say(whyEnded(first.claim));
  cancelled = "";
  const claim = (/** @type {number} */ id) => () =>
    attempt(() => host.claimSeat(invite, id, ownToken()).then(() => openInvite(invite)));
  const choices = players.map(({ id, name }) => h("button", { key: id, onclick: claim(id) }, name));
  render(byId("players"), choices);
  byId("returning").hidden = !players.length;
  onSubmit("join", async (data) =>
    sit((await host.takeSeat(invite, String(data.get("name")), ownToken())).token),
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

/** Until it is time to look again, which is at once after Cancel. @param {string} claim @param {string} token */
function cancelledOrDue(claim, token) {
  return new Promise((wake) => {
    pause(POLL_MS).then(wake);
    byId("cancel").onclick = () => {
      cancelled = claim;
      host.cancelClaim(claim, token).then(wake, (error) => {
        if (error.code !== "not_found") say(reason(error));
      });
    };
  });
}

/** Wait for as long as the GM is being asked. @param {Welcome} welcome @param {string} token */
async function answered(welcome, token) {
  while (welcome.claim) {
    const { seat, code } = welcome.claim;
    const name = welcome.players.find(({ id }) => id === seat)?.name;
    render(byId("claimed"), name);
    render(byId("code"), code);
    showOnly("waiting");
    await cancelledOrDue(welcome.claim.id, token);
    try {
      welcome = await knock(token);
      say("");
    } catch (error) {
      say(reason(error));
      if (isPassing(error)) continue;
      showOnly("");
      throw error;
    }
  }
  return welcome;
}

addEventListener("hashchange", () => location.reload());
attempt(async () => {
  if (link) return openLink(link);
  if (seated) return enter();
  if (invite) return openInvite(invite);
  throw new Error("This link is cut short. Ask the GM to send all of it again.");
});
