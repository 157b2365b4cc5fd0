// Calls to the workbench, which holds every rule.

import { send } from "./transport.js";

/** @typedef {import("./types").Routes} Routes */

/** The workbench said no, or did not answer (status 0). */
export class Refused extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} route
 * @param {unknown} body
 */
async function post(route, body, engine = 0) {
  // Half of an emoji is not Unicode, and the whole request would be refused for it.
  const json = JSON.stringify(body, (_, value) =>
    typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value,
  );
  const response = await send(route, json, engine).catch((error) => {
    throw new Refused(0, error.message);
  });
  if (!response.ok) throw new Refused(response.status, await response.text());
  return response;
}

/**
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Routes[Route][0]} body
 * @param {number} [engine] Which of several does this part of some long work.
 * @returns {Promise<Routes[Route][1]>}
 */
export async function call(route, body, engine) {
  return (await post(route, body, engine)).json();
}

/**
 * A file to download, and its name.
 * @param {import("./types").Printing} request
 */
export async function print(request) {
  const response = await post("print", request);
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1] ?? "download";
  return { name, content: await response.blob() };
}
