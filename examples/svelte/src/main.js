import { mount } from 'svelte';
import Hangman from './Hangman.svelte';

mount(Hangman, { target: document.body });
