// WebSockets for `browser/sockets.py`.

/** @param {Tell} tell */
export function makeSockets(tell) {
  /** @type {Map<number, WebSocket>} */
  const sockets = new Map();

  /** @param {number} number @param {(socket: WebSocket) => void} act */
  function onceOpen(number, act) {
    const socket = sockets.get(number);
    if (socket?.readyState === WebSocket.OPEN) act(socket);
    else socket?.addEventListener("open", () => act(socket));
  }

  return {
    /** @param {number} number @param {string} address */
    open(number, address) {
      try {
        const socket = new WebSocket(address);
        sockets.set(number, socket);
        socket.onmessage = ({ data }) => tell("received", number, `${data}`);
        socket.onclose = () => sockets.delete(number) && tell("closed", number);
      } catch {
        tell("closed", number); // The address is malformed, or insecure on a secure page.
      }
    },

    /** @param {number} number @param {string} text */
    send: (number, text) => onceOpen(number, (socket) => socket.send(text)),

    /** @param {number} number */
    close: (number) => onceOpen(number, (socket) => socket.close()),
  };
}
