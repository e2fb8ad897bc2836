// What browsers.test.js must find, and `toSorted`, which it must not.

Object.groupBy([document.body.checkVisibility(), URL.canParse("")].toSorted(), String);
new Highlight();
