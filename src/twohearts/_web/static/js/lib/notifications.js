// This device's notifications: the switch, and taking down one that has been seen.

import { checkbox, field } from "../forms/fields.js";
import { api, messageOf } from "./api.js";
import { h } from "./dom.js";
import { note, problemLine } from "./frame.js";

const NOTES = {
  what: "On this device, while you are away from the table. Also for a seat taken, or a rematch.",
  insecure: "Notifications need an address that starts with https://, and this one does not.",
  home: "To get notifications here, first choose Share, then Add to Home Screen.",
  unable: "This browser cannot show notifications.",
  blocked: "Notifications are blocked for this site. Allow them in the browser's settings.",
  unanswered: "The browser was not given leave to show notifications.",
  unreachable: "The browser could not reach its push service, or has it switched off.",
};
const PATIENCE = 20_000;

export function canNotify() {
  return "PushManager" in window && "Notification" in window && "serviceWorker" in navigator;
}

/** Or a note of why there can be none. */
export function notificationSwitch() {
  if (!canNotify()) return note(whyUnable());
  const problem = problemLine();
  /** Changes are made in the order asked for, so that the last press wins. */
  let changing = Promise.resolve();
  let presses = 0;
  const box = checkbox(false, (on) => {
    // At once: Safari asks only straight after a press.
    const permission = on ? Notification.requestPermission() : null;
    const press = ++presses;
    problem.textContent = "";
    changing = changing
      .then(async () => (permission ? turnOn(await permission) : turnOff()))
      .catch((error) => {
        if (press !== presses) return;
        box.checked = !on;
        problem.textContent = messageOf(error);
      });
  });
  isOn().then((on) => {
    if (presses === 0) box.checked = on;
  });
  return h(
    "div",
    { class: "notification-switch" },
    field("Notify me when it is my turn", box, "switch"),
    note(NOTES.what),
    problem,
  );
}

/**
 * Takes down this game's notification, now and whenever its table comes back into view.
 * @param {string} game
 */
export function clearNotificationsOf(game) {
  const clear = async () => {
    const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
    const shown = await registration?.getNotifications?.({ tag: game }).catch(() => []);
    for (const notification of shown ?? []) notification.close();
  };
  document.addEventListener("visibilitychange", () => document.hidden || clear());
  clear();
}

function whyUnable() {
  if (!isSecureContext) return NOTES.insecure;
  const isAppleTab = "standalone" in navigator && !navigator.standalone;
  return isAppleTab && navigator.maxTouchPoints > 0 ? NOTES.home : NOTES.unable;
}

/** Only if the browser and the server agree: either may have dropped the subscription. */
async function isOn() {
  try {
    const own = Notification.permission === "granted" && (await ownSubscription());
    return Boolean(own && own.endpoint === (await api("notifications")).endpoint);
  } catch {
    return false;
  }
}

/** @param {NotificationPermission} permission */
async function turnOn(permission) {
  if (permission === "denied") throw new Error(NOTES.blocked);
  if (permission !== "granted") throw new Error(NOTES.unanswered);
  const { key } = await api("notifications/key");
  const timeUp = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const subscription = await Promise.race([subscribe(key).catch(() => null), timeUp]);
  if (!subscription) throw new Error(NOTES.unreachable);
  await api("notifications", "PUT", subscription);
}

/** @param {string} key */
async function subscribe(key) {
  const { pushManager } = await navigator.serviceWorker.ready;
  // An earlier one may be dead, or tied to the key of another database.
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

async function turnOff() {
  await api("notifications", "DELETE");
  await (await ownSubscription())?.unsubscribe().catch(() => {});
}

async function ownSubscription() {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}
