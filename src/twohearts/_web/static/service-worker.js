// Shows notifications, and a plain page when the server is out of reach.
// It keeps no other file, so it can never hand a page an old script.

/** @import { Notification as News } from "./js/types.js" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const CACHE = "twohearts-offline";
const OFFLINE_PAGE = "/static/offline/page.html";
const KEPT = [OFFLINE_PAGE, "/static/offline/page.css", "/static/offline/page.js"];
/** What proxies and tunnels answer for a server that has stopped. */
const SERVER_DOWN = [502, 504, 530];

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(KEPT)));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (KEPT.includes(path)) {
    event.respondWith(fetchOrKept(request, path));
  } else if (request.mode === "navigate" && !path.startsWith("/api/")) {
    event.respondWith(fetchOrKept(request, OFFLINE_PAGE));
  }
});

worker.addEventListener("push", (event) => {
  /** @type {News} */
  const { game, title, body } = event.data?.json() ?? {};
  // The tag makes it replace the game's last one, and `renotify` has it heard all the same.
  const look = { icon: "/static/icons/app-192.png", badge: "/static/icons/badge-96.png" };
  const options = { ...look, body, tag: game, renotify: true };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});

worker.addEventListener("pushsubscriptionchange", (event) => {
  if (event.oldSubscription) event.waitUntil(subscribeAgain(event.oldSubscription.options));
});

/**
 * @param {Request} request
 * @param {string} path Of the kept file that stands in for it.
 */
async function fetchOrKept(request, path) {
  const response = await fetch(request).catch(() => null);
  if (response && !SERVER_DOWN.includes(response.status)) return response;
  return (await caches.match(path, { ignoreVary: true })) ?? response ?? Response.error();
}

/** @param {string} game */
async function openTable(game) {
  const path = `/table/${encodeURIComponent(game)}`;
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const atTable = windows.find((each) => new URL(each.url).pathname === path);
  await (atTable ? atTable.focus() : worker.clients.openWindow(path));
}

/** @param {PushSubscriptionOptions} options */
async function subscribeAgain(options) {
  const subscription = await worker.registration.pushManager.subscribe(options);
  await fetch("/api/notifications", { method: "PUT", body: JSON.stringify(subscription) });
}
