//! One table, its disk, its clients, and a network between them that delays and breaks.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use piecewise_core::History;
use piecewise_core::jigsaw::{Jigsaw, Locking};
use piecewise_net::{Client, Connection, Farewell, Order, Output, ToClient, ToServer, new_secret, wire};
use piecewise_server::room::{Batch, Room, VisitorId};
use piecewise_server::{Access, decode_message};
use piecewise_store::{ContentHash, Formats, Played, Save, format};
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;

const STEP: Duration = Duration::from_millis(15);
pub const MOST_PLAYERS: u32 = 8;

/// Frames in the order in which they were sent, each with when it arrives. `None` is the end of the connection.
type Line = VecDeque<(Duration, Option<Vec<u8>>)>;

struct Link {
    owner: usize,
    socket: u32,
    up: Line,
    down: Line,
    /// Whether nothing gets through any more, not even the news of that.
    is_cut: bool,
}

pub struct Guest {
    pub client: Client,
    pub board: History<Jigsaw>,
    pub news: Vec<ToClient>,
    pub received_bytes: usize,
}

pub struct World {
    pub now: Duration,
    pub random: Pcg32,
    pub longest_delay: Duration,
    pub room: Room,
    pub guests: Vec<Guest>,
    /// All that has been told to everyone.
    pub told: Vec<ToClient>,
    save: Vec<u8>,
    access: Access,
    links: BTreeMap<VisitorId, Link>,
    last_id: u64,
}

fn push(line: &mut Line, at: Duration, frame: Option<Vec<u8>>) {
    line.push_back((line.back().map_or(at, |&(last, _)| at.max(last)), frame));
}

fn arrived(line: &mut Line, now: Duration) -> Vec<Option<Vec<u8>>> {
    std::iter::from_fn(|| line.pop_front_if(|(at, _)| *at <= now)).map(|(_, frame)| frame).collect()
}

impl World {
    pub fn new(game: Jigsaw, seed: u64) -> Self {
        let mut random = Pcg32::seed_from_u64(seed);
        let save = Save::new("Test".into(), &Played::fresh(game), Some(ContentHash([0; 32])));
        let access = Access::new(Locking::Corners, &mut |bytes| random.fill_bytes(bytes));
        Self {
            room: Room::open(&save, access.clone(), MOST_PLAYERS).unwrap(),
            now: Duration::ZERO,
            random,
            longest_delay: Duration::ZERO,
            guests: Vec::new(),
            told: Vec::new(),
            save: format::encode(&save, None),
            access,
            links: BTreeMap::new(),
            last_id: 0,
        }
    }

    /// The table as it is on the disk.
    pub fn stored(&self) -> Save {
        format::decode(&self.save, &Formats::default()).unwrap().save
    }

    pub fn stored_history(&self) -> History<Jigsaw> {
        self.stored().replay().unwrap().take().unwrap().0
    }

    /// Has someone fetch the table, and come with this link's secret. Returns their index among the guests.
    pub fn come(&mut self, secret: &str, name: &str) -> usize {
        let (board, token) = (self.stored_history(), new_secret(&mut |bytes| self.random.fill_bytes(bytes)));
        self.come_with(Client::new(secret, &token, name, &board), board)
    }

    pub fn come_with(&mut self, client: Client, board: History<Jigsaw>) -> usize {
        self.guests.push(Guest { client, board, news: Vec::new(), received_bytes: 0 });
        self.guests.len() - 1
    }

    /// Seats a host and then this many players.
    pub fn seated(mut self, players: usize) -> Self {
        let secrets = self.access.secrets.clone();
        self.come(&secrets.host, "Host");
        self.wait(0.3);
        (1..=players).for_each(|number| _ = self.come(&secrets.players, &format!("Guest {number}")));
        self.wait(0.3);
        self
    }

    pub fn order(&mut self, order: Order) {
        self.guests[0].client.send(ToServer::Order(order));
        self.wait(0.3);
    }

    pub fn farewell_to(&self, guest: usize) -> Option<Farewell> {
        match self.guests[guest].client.connection() {
            Connection::Closed(why) | Connection::Seeking { why: Some(piecewise_net::Failure::Told(why)) } => {
                Some(why.clone())
            }
            _ => None,
        }
    }

    fn arrival(&mut self) -> Duration {
        self.now + self.random.random_range(Duration::ZERO..=self.longest_delay)
    }

    /// Breaks a guest's connection. Each end hears of it after a while, unless it `is_silent`. The server then gives up
    /// after its own time, and the client after its.
    pub fn cut(&mut self, guest: usize, is_silent: bool) {
        let [up, down] = [self.arrival(), self.arrival()];
        for link in self.links.values_mut().filter(|link| link.owner == guest && !link.is_cut) {
            // What is on its way is lost from any point on.
            link.up.truncate(self.random.random_range(0..=link.up.len()));
            link.down.truncate(self.random.random_range(0..=link.down.len()));
            push(&mut link.up, if is_silent { self.now + Duration::from_secs(15) } else { up }, None);
            (!is_silent).then(|| push(&mut link.down, down, None));
            link.is_cut = true;
        }
    }

    /// Kills the server while it writes a batch, and starts it again.
    pub fn crash(&mut self) {
        let Batch { entries, access, .. } = self.room.batch(self.now, |_| false);
        let bytes = format::encode_entries(&entries);
        let written = if self.random.random() { bytes.len() } else { self.random.random_range(0..=bytes.len()) };
        self.save.extend(&bytes[..written]);
        if let Some(access) = access.filter(|_| written == bytes.len() && self.random.random()) {
            self.access = access;
        }
        let save = self.stored();
        (self.room, self.save) =
            (Room::open(&save, self.access.clone(), MOST_PLAYERS).unwrap(), format::encode(&save, None));
        for link in self.links.values_mut() {
            (link.up, link.is_cut) = (Line::new(), true);
            push(&mut link.down, self.now, None);
        }
    }

    fn send_down(&mut self, to: VisitorId, messages: &[ToClient]) {
        let at = self.arrival();
        if let Some(link) = self.links.get_mut(&to).filter(|link| !link.is_cut && !messages.is_empty()) {
            push(&mut link.down, at, Some(wire::encode(messages)));
        }
    }

    fn run_server(&mut self) {
        let now = self.now;
        let frames = self
            .links
            .iter_mut()
            .flat_map(|(&id, link)| arrived(&mut link.up, now).into_iter().map(move |it| (id, it)));
        for (id, frame) in Vec::from_iter(frames) {
            match frame.map(|frame| decode_message(&frame, false).unwrap()) {
                None => self.room.leave(id, now),
                Some(ToServer::Hello { .. }) => {}
                Some(ToServer::Join { secret, token, name, mark }) => {
                    if let Err(why) = self.room.join(id, [&secret, &token, &name], mark, now) {
                        self.send_down(id, &[ToClient::Farewell(why)]);
                    }
                }
                Some(message) => self.room.receive(id, message, now, &mut |bytes| self.random.fill_bytes(bytes)),
            }
        }
        if self.room.due().is_some_and(|due| due <= now) {
            let Batch { entries, access, news, deliveries, farewells, .. } = self.room.batch(now, |_| false);
            self.save.extend(format::encode_entries(&entries));
            access.into_iter().for_each(|access| self.access = access);
            for delivery in deliveries {
                delivery.gets_news.then(|| self.send_down(delivery.to, &news));
                // A client must cope with a welcome that comes in parts.
                delivery.own.chunks(7).for_each(|part| self.send_down(delivery.to, part));
            }
            farewells.into_iter().for_each(|(to, why)| self.send_down(to, &[ToClient::Farewell(why)]));
            self.told.extend(news);
        }
    }

    fn run_guest(&mut self, owner: usize) {
        let (now, at, Guest { client, board, news, received_bytes }) =
            (self.now, self.arrival(), &mut self.guests[owner]);
        for link in self.links.values_mut().filter(|link| link.owner == owner) {
            for frame in arrived(&mut link.down, now) {
                *received_bytes += frame.as_ref().map_or(0, Vec::len);
                client.receive(link.socket, frame.as_deref().ok_or(String::new()), board, now);
            }
        }
        news.extend(client.take_news());
        for output in client.poll(now) {
            let open = self.links.values_mut().rfind(|link| link.owner == owner).filter(|link| !link.is_cut);
            match output {
                Output::Connect(socket) => {
                    self.last_id += 1;
                    self.links.insert(
                        VisitorId(self.last_id),
                        Link { owner, socket, up: Line::new(), down: Line::new(), is_cut: false },
                    );
                }
                Output::Send(frame) => open.into_iter().for_each(|link| push(&mut link.up, at, Some(frame.clone()))),
                Output::Close => open.into_iter().for_each(|link| {
                    push(&mut link.up, at, None);
                    link.is_cut = true;
                }),
            }
        }
    }

    pub fn step(&mut self) {
        self.now += STEP;
        (0..self.guests.len()).for_each(|guest| self.run_guest(guest));
        self.run_server();
        self.links.retain(|_, link| !link.is_cut || !link.up.is_empty() || !link.down.is_empty());
    }

    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds / STEP.as_secs_f64()) as u32).for_each(|_| self.step());
    }
}
