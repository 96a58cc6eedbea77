// What Chromium 85 and Safari 15 lack. Only a browser that needs this file loads it.
import "core-js/es/array/at";
import "core-js/es/array/find-last";
import "core-js/es/array/find-last-index";
import "core-js/es/array/to-reversed";
import "core-js/es/array/to-sorted";
import "core-js/es/array/to-spliced";
import "core-js/es/array/with";
import "core-js/es/object/has-own";
import "core-js/es/string/at";
import "./dialog.css";
import dialogPolyfill from "dialog-polyfill";

AbortSignal.timeout ??= (ms) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
};

// Before Safari 15.4 a dialog is an unknown element. It gets a dialog's methods when it is first shown.
if (!("HTMLDialogElement" in window)) {
  Object.assign(HTMLElement.prototype, {
    showModal(this: HTMLDialogElement): void {
      dialogPolyfill.forceRegisterDialog(this);
      this.classList.add("imitated");
      this.showModal();
    },
  });
}
