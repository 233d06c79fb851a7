/** @file The service's routes. They are relative to the page, which may lie behind a proxy. */

import { language } from "./words.js";

/** @typedef {{status: number, body: any}} Answer A status of 0 means that none came. */

const TIMEOUT = 8000;
const token = location.pathname.split("/").pop();

/** @param {string} path */
const route = (path) => `../api/${token}${path}?lang=${language}`;

/** Asks for the words, the boards and the help. */
export function getKit() {
  return request(`../kit?lang=${language}`);
}

/**
 * Asks for the table, now or at a position.
 * @param {number} [position]
 */
export function getTable(position) {
  return request(route(position === undefined ? "" : `/at/${position}`));
}

/**
 * Sends a command. The version makes that safe to repeat: only one command can follow it.
 * @param {number} version
 * @param {string} command
 */
export function postCommand(version, command) {
  const [headers, body] = [{ "Content-Type": "application/json" }, { version, command }];
  return request(route(""), { method: "POST", headers, body: JSON.stringify(body) });
}

/**
 * Whether a status says that the link is unknown. After many such links, that is a 429.
 * @param {number} status
 */
export function meansGone(status) {
  return status === 404 || status === 429;
}

/** Opens the stream of tables, with its heartbeat. */
export function openStream() {
  return new EventSource(`${route("/events")}&ping=1`);
}

/**
 * Leaves this match for the one that follows it.
 * @param {string} next
 */
export function moveOn(next) {
  location.replace(`./${encodeURIComponent(next)}${location.search}`);
}

/**
 * @param {string} url
 * @param {RequestInit} [options]
 * @returns {Promise<Answer>}
 */
async function request(url, options = {}) {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), TIMEOUT);
  try {
    const response = await fetch(url, { ...options, signal: deadline.signal });
    return { status: response.status, body: await response.json() };
  } catch {
    // Also for what is not JSON: that comes from a proxy, and says nothing about the match.
    return { status: 0, body: null };
  } finally {
    clearTimeout(timer);
  }
}
