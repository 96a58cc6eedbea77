// This runs before the app, as a plain script in the JavaScript of 2009, so that any browser can say that it is too old.
// Chromium 85 brought replaceAll, and Safari 15 brought BigInt64Array.
if (!("replaceAll" in String.prototype && "BigInt64Array" in window)) {
  document.title = "This browser is too old";
  document.body.setAttribute("data-too-old", "");
  document.body.innerHTML =
    '<main class="page"><h1>This browser is too old for Pinfall</h1>' +
    "<p>A lane's console and display need Chrome or Chromium 85, or Safari 15, or later. The server is working.</p>" +
    "<p>Update the browser, or plug a newer streaming stick or small computer into this screen.</p></main>";
}
