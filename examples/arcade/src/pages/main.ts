import '@recreo/web-components';
import { Site } from './site.js';

customElements.define('arcade-site', Site);
