// The requests that the open tab needs.

import { redraw } from "../core/store.js";
import { labApi } from "../core/transport.js";
import { ALL, searchTerms, TUNER, whatIf } from "./address.js";
import { Requests } from "./requests.js";
import { lab, openTab, rulesIn, theGame } from "./state.js";

export const requests = new Requests(redraw);

export const shownQuestions = () =>
  theGame()
    .tabs.map(({ id }) => id)
    .filter((id) => id !== ALL && id !== TUNER && [id, ALL].includes(openTab()));

/** @param {string} question */
export function answerRequest(question) {
  const { game, values, pinned } = lab.params;
  const query = whatIf({ game, values, pinned });
  return {
    place: `${game} ${question}`,
    terms: `${question} ${query}`,
    send: (/** @type {AbortSignal} */ signal) => labApi.answer({ query, question }, signal),
  };
}

export function searchRequest() {
  const query = whatIf({ game: lab.params.game, values: rulesIn() });
  const body = { query, ...searchTerms(lab.params) };
  return {
    place: TUNER,
    terms: JSON.stringify(body),
    send: (/** @type {AbortSignal} */ signal) => labApi.search(body, signal),
  };
}

/** Call after drawing. The answers that have not been scrolled past come first. */
export function loadShown() {
  const passed = (/** @type {string} */ id) =>
    Number((document.getElementById(`answer-${id}`)?.getBoundingClientRect().bottom ?? 1) < 1);
  const ids = shownQuestions().sort((a, b) => passed(a) - passed(b));
  requests.want(openTab() === TUNER ? [searchRequest()] : ids.map(answerRequest));
}
