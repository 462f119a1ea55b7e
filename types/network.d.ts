// All that differs between a page on a server and the same page on the site.

interface Network {
  request(address: string, options: RequestInit): Promise<Response>;
  connect(
    address: string,
    protocols?: string[],
  ): Pick<WebSocket, "onmessage" | "onclose" | "close">;
}
