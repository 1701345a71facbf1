// Requests for the index's files. To the reader, a lost connection and a broken file are the same failure.
import { SearchError } from "./parse";

/** A request that takes longer has failed; without a limit, the page would wait for ever. */
const TIMEOUT_MS = 10_000;

/** A query needs a dozen files, and Chromium spends less time on an XMLHttpRequest than on a fetch. */
export function getJSON<T>(url: string): Promise<T> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("GET", url);
    request.responseType = "json";
    request.timeout = TIMEOUT_MS;
    request.ontimeout = () => reject(new SearchError("timeout"));
    request.onloadend = () =>
      request.status === 200 && request.response
        ? resolve(request.response)
        : reject(new SearchError("fetch"));
    request.send();
  });
}

/** Goes past every cache, which takes a fetch. One that is left hanging would hold up the next for its address. */
export const getAfresh = (url: string): Promise<Response> =>
  fetch(url, { cache: "reload", signal: AbortSignal.timeout(TIMEOUT_MS + 100) });

/** Reads the answer to a fetch, and fails one that hangs, whoever started it. */
export function readJSON<T>(request: Promise<Response>): Promise<T> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new SearchError("timeout")), TIMEOUT_MS);
    request
      .then((response) => (response.ok ? response.json() : Promise.reject()))
      .then(resolve, () => reject(new SearchError("fetch")));
  });
}
