import { Chat } from './chat.js';
import { LanguageChoice } from './language-choice.js';
import { ThemeEditor } from './theme-editor.js';
import { Toolbar } from './toolbar.js';

customElements.define('manual-chat', Chat);
customElements.define('manual-language', LanguageChoice);
customElements.define('manual-toolbar', Toolbar);
customElements.define('manual-theme-editor', ThemeEditor);
