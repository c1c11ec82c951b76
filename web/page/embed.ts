import { startPage } from './start.js';

startPage('');

if (window.parent !== window) {
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    window.parent.postMessage({ subject: 'lti.frameResize', height }, '*');
  }).observe(document.body);
}
