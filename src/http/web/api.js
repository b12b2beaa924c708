/** @file Questions to the service. An answer is only ever given for the newest puzzle. */

/**
 * @typedef {{x: number, y: number}} Place
 * @typedef {{code: string, detail: string, reason?: string, squares?: Place[], light?: number, dark?: number}} Problem
 * @typedef {object} Replies
 * @property {{moves: Place[], closed: boolean}} tour
 * @property {{winning: Place[], losing: Place[], solved: boolean}} hint
 * @property {{count: string}} count
 */

/** What a lost connection, or a proxy's own error page, is reported as. */
const NO_ANSWER = { code: "no_answer", detail: "The service could not be reached. Check the connection." };

let current = new AbortController();

/** Drops every question that is still open. The service then stops working on them. */
export function forgetQuestions() {
  current.abort();
  current = new AbortController();
}

/**
 * Calls back with the reply or the problem, unless the question has been dropped by then.
 * @template {keyof Replies} Route
 * @param {Route} route
 * @param {object} request
 * @param {(reply: Replies[Route]) => void} onReply
 * @param {(problem: Problem) => void} onProblem
 */
export async function ask(route, request, onReply, onProblem) {
  const { signal } = current;
  const response = await fetch(route, { method: "POST", body: JSON.stringify(request), signal }).catch(
    () => undefined,
  );
  const body = await response?.json().catch(() => undefined);
  if (signal.aborted) return;
  if (response?.ok && body) onReply(body);
  else onProblem(body?.code ? body : NO_ANSWER);
}
