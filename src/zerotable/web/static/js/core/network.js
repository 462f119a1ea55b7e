// Network access. The site has its own file in this one's place: site/network.js.

/** Whether the table lives in this browser, where no other device can reach it. @type {boolean} */
export const oneDevice = false;

/** Each request names the seat that the page was drawn for. @type {Network["request"]} */
export async function request(address, options) {
  const [page, headers] = [document.documentElement, new Headers(options.headers)];
  if (page.dataset.seat) headers.set("Page-Seat", page.dataset.seat);
  const response = await fetch(address, { ...options, headers });
  if (response.status === 412) {
    page.hidden = true;
    location.reload();
  }
  return response;
}

/** @type {Network["connect"]} */
export const connect = (address, protocols) =>
  new WebSocket(address.replace(/^http/, "ws"), protocols);
