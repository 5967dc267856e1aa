<script setup>
import '@recreo/web-components/hangman';
import { ref } from 'vue';

const LESSONS = { Animales: ['gato', 'oso polar'], Colores: ['azul', 'verde'] };
const lesson = ref('Animales');
const cleared = ref(null);
</script>

<template>
  <main>
    <h1>Recreo con Vue</h1>
    <p>
      <label>
        Lección
        <select v-model="lesson">
          <option v-for="name in Object.keys(LESSONS)" :key="name">{{ name }}</option>
        </select>
      </label>
      <output v-if="cleared !== null"> Palabras acertadas: {{ cleared }}</output>
    </p>
    <recreo-hangman
      :words="LESSONS[lesson]"
      :theme="lesson"
      rounds="2"
      round-ms="none"
      drawing="snowman"
      continue-on-loss
      @recreo-end="cleared = $event.detail.result.cleared"
    />
  </main>
</template>
