// Written by `npm run words` from the files in lists/. Do not edit.
export const packedThemes: readonly (readonly [id: string, name: string, words: string])[] = [
  [
    'animals',
    'Animales',
    'ardilla,armadillo,bisonte,caballo,camaleón,camello,canguro,castor,cebra,chimpancé,ciervo,cocodrilo,conejo,dromedario,elefante,erizo,gacela,gato,gorila,guepardo,hámster,hiena,hipopótamo,iguana,jabalí,jaguar,jirafa,koala,lagartija,león,leopardo,liebre,lince,lobo,mapache,murciélago,nutria,orangután,oso hormiguero,oso polar,pantera,perro,puma,rana,ratón,reno,rinoceronte,serpiente,tigre,tortuga',
  ],
  [
    'art',
    'Arte y colores',
    'acuarela,amarillo,anaranjado,arcilla,artista,autorretrato,azul marino,blanco,boceto,caballete,carboncillo,caricatura,celeste,cerámica,colorear,cuadro,dibujo,dorado,escultura,estatua,exposición,fotografía,fucsia,galería,grabado,gris,ilustración,lienzo,lila,marco,mármol,marrón,morado,mosaico,mural,museo,obra maestra,óleo,paisaje,paleta,pincel,pintura,plateado,retrato,rojo,rosado,témpera,turquesa,verde,violeta',
  ],
  [
    'birds',
    'Aves',
    'águila,águila real,albatros,alondra,ave rapaz,avestruz,búho,buitre,cacatúa,canario,cigüeña,cisne,codorniz,colibrí,cóndor,cormorán,cuervo,faisán,flamenco,gallina,gallo,garza,gavilán,gaviota,golondrina,gorrión,grulla,guacamayo,halcón,jilguero,lechuza,loro,martín pescador,mirlo,ñandú,pavo real,pelícano,perdiz,periquito,petirrojo,pingüino,quetzal,ruiseñor,tucán,urraca',
  ],
  [
    'body',
    'El cuerpo humano',
    'arteria,barbilla,boca,brazo,cabello,cabeza,cadera,ceja,cerebro,cintura,codo,corazón,costilla,cráneo,cuello,dedo,diente,espalda,esqueleto,estómago,frente,garganta,hígado,hombro,hueso,intestino,labio,lengua,mandíbula,mano,mejilla,muela,muñeca,músculo,nariz,ojo,ombligo,oreja,párpado,pestaña,piel,pierna,pulgar,pulmón,riñón,rodilla,sangre,talón,tobillo,uña',
  ],
  [
    'clothes',
    'Ropa y accesorios',
    'abrigo,anillo,bata,bermudas,blusa,boina,bolsillo,bolso,bota,botón,bufanda,calcetín,camisa,camiseta,camisón,capa,capucha,chal,chaleco,cinturón,collar,corbata,diadema,falda,gabardina,gorra,gorro,guante,impermeable,manga,pantalón,pantalón corto,pantufla,pañuelo,pijama,poncho,pulsera,sandalia,sombrero,sudadera,suéter,traje,traje de baño,túnica,uniforme,vestido,zapatilla,zapato',
  ],
  [
    'countries',
    'Países',
    'Alemania,Argentina,Australia,Bélgica,Bolivia,Brasil,Canadá,Chile,China,Colombia,Costa Rica,Cuba,Dinamarca,Ecuador,Egipto,El Salvador,España,Estados Unidos,Filipinas,Finlandia,Francia,Grecia,Guatemala,Guinea Ecuatorial,Honduras,India,Irlanda,Italia,Japón,Kenia,Marruecos,México,Nicaragua,Nigeria,Noruega,Nueva Zelanda,Países Bajos,Panamá,Paraguay,Perú,Polonia,Portugal,Reino Unido,Senegal,Sudáfrica,Suecia,Suiza,Tailandia,Turquía,Uruguay,Venezuela',
  ],
  [
    'fairy-tales',
    'Cuentos y fantasía',
    'alfombra mágica,bola de cristal,bosque encantado,bruja,caballero,caldero,carroza,castillo,centauro,cíclope,conjuro,corona,dragón,duende,elfo,encantamiento,fábula,fantasma,final feliz,genio,gigante,gnomo,hada madrina,hechicero,hechizo,héroe,heroína,leyenda,lobo feroz,magia,mago,momia,monstruo,moraleja,ogro,palacio,pirata,poción,princesa,príncipe,reina,reino,sirena,tesoro,unicornio,vampiro,varita mágica,villano',
  ],
  [
    'farm',
    'La granja y el campo',
    'abono,arado,caballo,cabra,campesino,cebada,colmena,conejo,cordero,corral,cosecha,cultivo,espantapájaros,espiga,establo,gallina,gallinero,ganado,granero,granjero,heno,herradura,huerto,invernadero,lana,maíz,molino,ordeñar,oveja,pasto,pastor,perro pastor,pollito,potro,pozo,rastrillo,rebaño,regar,sembrar,semilla,surco,ternero,toro,tractor,trigo,vaca,viñedo',
  ],
  [
    'feelings',
    'Emociones y valores',
    'aburrimiento,admiración,alegría,alivio,amabilidad,amistad,amor,asombro,bondad,calma,cariño,celos,compasión,confianza,curiosidad,empatía,enojo,entusiasmo,envidia,esperanza,felicidad,generosidad,gratitud,honestidad,humildad,igualdad,ilusión,justicia,lealtad,libertad,miedo,nostalgia,optimismo,orgullo,paciencia,paz,preocupación,rabia,respeto,sinceridad,solidaridad,sorpresa,ternura,timidez,tolerancia,tristeza,valentía,vergüenza',
  ],
  [
    'food',
    'Comida',
    'aceite,aceituna,albóndiga,arroz,atún,caldo,carne,cereales,chuleta,croqueta,empanada,ensalada,espagueti,estofado,fideos,filete,garbanzo,guacamole,guiso,hamburguesa,harina,jamón,lasaña,lenteja,macarrones,mantequilla,marisco,mayonesa,mostaza,paella,pan,pan integral,pasta,pescado,pimienta,pizza,pollo asado,puré,queso,salchicha,salmón,salsa,sándwich,sopa,tostada,vinagre,yogur',
  ],
  [
    'fruit-and-vegetables',
    'Frutas y verduras',
    'acelga,aguacate,ajo,alcachofa,apio,arándano,berenjena,brócoli,calabacín,calabaza,cebolla,cereza,chirimoya,ciruela,coco,coliflor,dátil,espárrago,espinaca,frambuesa,fresa,granada,guayaba,higo,kiwi,lechuga,lima,limón,mandarina,mango,manzana,maracuyá,melocotón,melón,membrillo,mora,naranja,pepino,pera,pimiento,piña,plátano,puerro,rábano,remolacha,repollo,sandía,tomate,uva,zanahoria',
  ],
  [
    'games',
    'Juegos y juguetes',
    'adivinanza,ajedrez,baraja,bolos,canica,carrusel,casa de muñecas,casilla,castillo de arena,columpio,cometa,crucigrama,dados,damas,dardos,disfraz,dominó,escondite,ficha,gallina ciega,globo,juego de mesa,laberinto,marioneta,muñeca,naipe,oso de peluche,pasatiempo,patines,pelota,piñata,rayuela,robot,rompecabezas,sonajero,sopa de letras,subibaja,sudoku,tablero,títere,tobogán,trabalenguas,tren eléctrico,triciclo,trompo,videojuego',
  ],
  [
    'geography',
    'Geografía',
    'acantilado,afluente,altiplano,archipiélago,arroyo,atlas,bahía,bosque,brújula,cabo,cascada,catarata,colina,continente,cordillera,cueva,cumbre,delta,desembocadura,desierto,duna,estrecho,frontera,glaciar,globo terráqueo,hemisferio,isla,lago,laguna,latitud,llanura,manantial,mapa,meridiano,meseta,montaña,oasis,océano,pantano,península,polo norte,pradera,relieve,río,selva,sierra,trópico,valle,volcán',
  ],
  [
    'history',
    'Historia',
    'acueducto,anfiteatro,antigüedad,armadura,arqueología,azteca,carabela,castillo,catapulta,civilización,constitución,democracia,dinastía,Edad de Piedra,Edad Media,emperador,escriba,escudo,esfinge,faraón,feudalismo,fortaleza,galeón,gladiador,imperio,imprenta,inca,independencia,jeroglífico,juglar,maya,milenio,momia,monarquía,muralla,neolítico,papiro,pergamino,pintura rupestre,pirámide,prehistoria,Renacimiento,república,revolución,romano,ruinas,siglo,templo,vikingo',
  ],
  [
    'home',
    'La casa',
    'alfombra,almohada,armario,aspiradora,azotea,balcón,bañera,baño,cajón,cama,cerradura,chimenea,cocina,cojín,colchón,comedor,cortina,cuna,dormitorio,ducha,enchufe,escalera,escoba,espejo,estante,florero,garaje,jardín,lámpara,lavadora,llave,manta,mecedora,mesa,pared,pasillo,patio,persiana,puerta,sábana,sala de estar,silla,sillón,sofá,sótano,techo,terraza,timbre,toalla,ventana',
  ],
  [
    'jobs',
    'Profesiones',
    'abogada,actor,actriz,agricultor,albañil,arqueóloga,arquitecta,astronauta,bailarín,bibliotecario,bióloga,bombero,cajero,cantante,carnicero,carpintero,cartero,científica,cirujana,cocinero,conductora,dentista,electricista,enfermero,escritora,farmacéutico,florista,fotógrafa,ingeniera,jardinero,jueza,maestro,mecánica,médica,minero,panadero,peluquero,periodista,pescador,piloto,pintora,policía,profesora,programadora,sastre,taxista,traductor,veterinaria,zapatero',
  ],
  [
    'kitchen',
    'En la cocina',
    'abrelatas,amasar,bandeja,batidora,batir,cacerola,cafetera,cazuela,colador,congelador,copa,cubiertos,cucharón,cuchillo,delantal,despensa,embudo,escurridor,espátula,exprimidor,freír,hervir,hornear,horno,ingrediente,jarra,lavaplatos,licuadora,mantel,microondas,molde,mortero,olla,olla a presión,parrilla,plato,rallador,receta,refrigerador,rodillo,sacacorchos,salero,sartén,servilleta,taza,tenedor,tetera,vajilla,vaso',
  ],
  [
    'language',
    'Lengua y literatura',
    'abecedario,acento,adjetivo,adverbio,antónimo,artículo,biografía,capítulo,coma,consonante,cuento,diálogo,diéresis,diptongo,esdrújula,estrofa,fábula,frase,gramática,idioma,infinitivo,letra,mayúscula,metáfora,minúscula,narrador,novela,oración,ortografía,palabra,párrafo,personaje,plural,poema,poesía,predicado,prefijo,pronombre,punto y coma,refrán,rima,sílaba,sinónimo,sujeto,sustantivo,tilde,verbo,verso,vocal',
  ],
  [
    'maths',
    'Matemáticas',
    'álgebra,ángulo recto,área,cálculo,centena,cifra,cilindro,círculo,circunferencia,cociente,cono,cuadrado,cubo,decena,decimal,denominador,diagonal,diámetro,división,divisor,ecuación,esfera,fracción,geometría,hexágono,impar,infinito,mitad,multiplicación,múltiplo,numerador,número primo,pentágono,perímetro,pirámide,polígono,porcentaje,prisma,problema,raíz cuadrada,rectángulo,resta,rombo,simetría,suma,trapecio,triángulo,vértice,volumen',
  ],
  [
    'music',
    'Música',
    'acorde,acordeón,armonía,arpa,banda,batería,batuta,bolero,canción,cantante,castañuelas,clarinete,clave de sol,compás,compositor,concierto,contrabajo,corchea,coro,cumbia,estribillo,flauta dulce,guitarra,himno,maracas,melodía,micrófono,ópera,orquesta,pandereta,partitura,pentagrama,percusión,piano,platillos,ritmo,saxofón,sinfonía,solista,soprano,tambor,tango,tenor,trombón,trompeta,vals,violín,violonchelo,xilófono',
  ],
  [
    'plants',
    'Árboles y flores',
    'abedul,abeto,álamo,almendro,amapola,arbusto,azahar,azucena,bambú,cactus,castaño,cedro,cerezo,ciprés,clavel,corteza,crisantemo,dalia,eucalipto,gardenia,geranio,girasol,hoja,hortensia,jazmín,lavanda,limonero,lirio,magnolia,manzano,margarita,naranjo,nogal,olivo,orquídea,palmera,pétalo,pino,polen,raíz,rama,roble,rosa,sauce llorón,semilla,tallo,tronco,tulipán,violeta',
  ],
  [
    'school',
    'La escuela',
    'alumno,aprender,asignatura,aula,biblioteca,bolígrafo,borrador,calculadora,calificación,carpeta,cartulina,clase,colegio,compañero,cuaderno,curso,diccionario,dictado,diploma,directora,educación física,ejercicio,enseñar,escribir,estuche,estudiante,estudiar,examen,excursión,horario,lápiz,lección,lectura,libreta,libro de texto,maestra,matemáticas,mochila,patio,pegamento,pizarra,profesor,pupitre,recreo,regla,sacapuntas,tarea,tijeras,tiza',
  ],
  [
    'science',
    'Ciencia',
    'ácido,átomo,bacteria,biología,carbono,célula,circuito,clorofila,ecosistema,electricidad,electrón,elemento,energía,evaporación,evolución,experimento,física,fórmula,fósil,fotosíntesis,fuerza,genética,geología,gravedad,hidrógeno,hipótesis,imán,invento,investigación,laboratorio,líquido,magnetismo,materia,microscopio,mineral,molécula,neurona,neutrón,nitrógeno,oxígeno,partícula,probeta,protón,química,sólido,tabla periódica,teoría,tubo de ensayo',
  ],
  [
    'sea',
    'El mar',
    'acantilado,alga,ancla,arena,arrecife,atún,bacalao,bahía,ballena,barco,buzo,caballito de mar,cachalote,calamar,cangrejo,caracola,coral,costa,delfín,erizo de mar,estrella de mar,faro,foca,isla,langosta,marea,marinero,medusa,merluza,morsa,naufragio,océano,oleaje,orca,orilla,ostra,perla,pescador,pez espada,playa,puerto,pulpo,salvavidas,sardina,submarino,tiburón,tortuga marina,velero',
  ],
  [
    'space',
    'El espacio',
    'agujero negro,alunizaje,año luz,asteroide,astro,astronauta,astronomía,cohete,cometa,constelación,cosmos,cráter,cuarto creciente,despegue,eclipse,estación espacial,estrella,estrella fugaz,extraterrestre,firmamento,galaxia,gravedad,Júpiter,luna llena,Marte,Mercurio,meteorito,nave espacial,nebulosa,Neptuno,observatorio,órbita,Osa Mayor,planeta,planetario,Plutón,rotación,satélite,Saturno,sistema solar,sol,supernova,telescopio,Tierra,universo,Urano,Venus,Vía Láctea',
  ],
  [
    'sports',
    'Deportes',
    'árbitro,atletismo,bádminton,balón,baloncesto,balonmano,béisbol,boxeo,campeonato,cancha,carrera,ciclismo,defensa,delantero,empate,entrenador,equipo,equitación,escalada,esgrima,esquí,estadio,fútbol,gimnasia,gol,golf,jabalina,judo,karate,maratón,marcador,medalla,meta,natación,olimpiada,patinaje,podio,portería,raqueta,relevo,remo,salto de altura,surf,tenis,tenis de mesa,tiro con arco,torneo,triatlón,trofeo,voleibol',
  ],
  [
    'sweets',
    'Dulces y postres',
    'algodón de azúcar,almíbar,arroz con leche,azúcar,barquillo,batido,bombón,buñuelo,cacao,canela,caramelo,chicle,chocolate,compota,crema,crema pastelera,dulce de leche,flan,galleta,gelatina,glaseado,golosina,granizado,helado,hojaldre,jalea,magdalena,mazapán,merengue,mermelada,miel,milhojas,natillas,oblea,pastel,pastel de manzana,polvorón,pudin,rosquilla,sorbete,tarta,tiramisú,trufa,turrón,vainilla',
  ],
  [
    'technology',
    'Tecnología',
    'algoritmo,antena,aplicación,archivo,auriculares,batería,buscador,cable,cámara digital,cargador,chip,código,computadora,conexión,consola,contraseña,correo electrónico,cursor,descargar,disco duro,dron,enlace,escáner,fibra óptica,impresora,inalámbrico,informática,internet,memoria,monitor,navegador,página web,pantalla,pantalla táctil,píxel,portátil,procesador,programa,ratón,realidad virtual,robot,sensor,servidor,tableta,teclado,teléfono,televisor,usuario,videojuego',
  ],
  [
    'tools',
    'Herramientas y taller',
    'alambre,alicates,arandela,aserrín,barniz,bisagra,broca,brocha,carretilla,casco,cincel,cinta métrica,clavo,cuerda,destornillador,engranaje,escalera,escuadra,espátula,gancho,guantes,hacha,lija,lima,linterna,llave inglesa,madera,manivela,martillo,mazo,nivel,pala,palanca,pinzas,polea,punzón,remache,resorte,serrucho,sierra,soldador,soplete,taladro,tenazas,tornillo,tuerca,yunque',
  ],
  [
    'town',
    'Por la ciudad',
    'acera,alcalde,autobús,avenida,banco,barrio,biblioteca,cafetería,calle,callejón,carnicería,catedral,centro comercial,cine,cruce,edificio,escuela,esquina,estación,estadio,farmacia,fuente,gasolinera,gimnasio,heladería,hospital,hotel,juguetería,librería,mercado,monumento,museo,oficina,panadería,parque,peatón,peluquería,plaza,puente,quiosco,rascacielos,restaurante,semáforo,supermercado,teatro,tienda,tráfico,zapatería',
  ],
  [
    'transport',
    'Transportes',
    'aeropuerto,ambulancia,andén,autobús,automóvil,autopista,avión,avioneta,balsa,barco,bicicleta,bote,buque,camión,camioneta,canoa,carreta,carretera,carruaje,coche,crucero,ferrocarril,funicular,furgoneta,globo aerostático,helicóptero,lancha,locomotora,metro,monopatín,motocicleta,pasajero,remolque,rueda,submarino,taxi,teleférico,todoterreno,transatlántico,tranvía,tren,triciclo,trineo,vagón,velero,volante,yate',
  ],
  [
    'weather',
    'El tiempo y el clima',
    'aguacero,anticiclón,arcoíris,atmósfera,barómetro,brisa,calor,chaparrón,chubasco,ciclón,copo de nieve,deshielo,despejado,diluvio,escarcha,frío,granizo,helada,hielo,humedad,huracán,inundación,invierno,llovizna,lluvia,neblina,nevada,niebla,nieve,nube,nublado,ola de calor,otoño,paraguas,primavera,pronóstico,rayo,relámpago,rocío,sequía,soleado,temperatura,termómetro,tormenta,tornado,trueno,veleta,verano,viento',
  ],
];
