// Follows a server's feed of regions. A hidden tab lets go of its connection, since a browser
// allows only six to one host, and is brought up to date when it is shown again.
export function follow(address, take, lost = () => {}) {
  let source = null;
  const connect = () => {
    source?.close();
    source = document.hidden ? null : new EventSource(address);
    if (!source) return;
    source.onmessage = (message) => take(JSON.parse(message.data));
    source.onopen = () => lost("");
    source.onerror = ({ target }) => {
      // The browser tries again by itself, unless the server has answered with a refusal.
      const refused = target.readyState === EventSource.CLOSED;
      lost(refused ? "refused" : "unreachable");
      if (refused) setTimeout(() => target === source && connect(), 2000);
    };
  };
  document.addEventListener("visibilitychange", connect);
  connect();
}
